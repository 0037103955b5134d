<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="en">
  <id>{{ site.base_url }}</id>
  <title type="text">{{ site.title }}</title>
  <subtitle type="text">{{ site.description }}</subtitle>
  <link rel="alternate" type="text/html" href="{{ site.base_url }}"/>
  <link rel="self" type="application/atom+xml" href="{{ site.base_url }}feed.xml"/>
  <icon>{{ site.base_url }}icon-192.png</icon>
  <author><name>{{ site.title }}</name></author>
  <updated>{{ updated }}T00:00:00Z</updated>
  {% for puzzle in puzzles %}
  {% set address = site.base_url ~ puzzle.path | urlencode %}
  <entry>
    <id>{{ address }}</id>
    <title type="text">{{ puzzle.name }}, {{ puzzle.long_date }}</title>
    <link rel="alternate" type="text/html" href="{{ address }}"/>
    <link rel="enclosure" type="image/png" href="{{ address }}preview.png"/>
    <published>{{ puzzle.date }}T00:00:00Z</published>
    <updated>{{ puzzle.date }}T00:00:00Z</updated>
    <summary type="text">{{ puzzle.difficulty }}: {{ puzzle.size }}. It takes {{ puzzle.reasoning }}.</summary>
  </entry>
  {% endfor %}
</feed>

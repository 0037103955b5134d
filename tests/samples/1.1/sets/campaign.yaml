title: A Campaign
sections:
  Warm-up: {size: 6x6/5, count: 1}
  Onward: {size: 6x6/6, grade: 2, count: 1}

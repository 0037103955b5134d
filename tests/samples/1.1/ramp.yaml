title: A hundred levels
seed: ramp sample
sections:
  Campaign:
    count: 100
    ramp:
      - {size: 6x6/5, grade: 1}
      - {size: 8x8/12, grade: 2, min_insights: 2}
      - {size: 9x9/16, grade: 3, min_insights: 3}

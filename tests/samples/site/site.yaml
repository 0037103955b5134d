title: Sample Mines
base_url: https://example.org/mines/
seed: the sample site
first_day: 2026-02-27
days_ahead: 2
schedule:
  small: {size: 6x6/5, stage: 1}
  beginner:
    size: beginner
    stage: 2
    saturday: {stage: 3}

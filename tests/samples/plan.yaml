# Orders pack.json, which takes every path through generator 1.
title: Generator 1
seed: golden
sections:
  beginner: {size: beginner, count: 4}
  intermediate: {size: intermediate, stage: 2, count: 2}
  expert: {size: expert, count: 6}
  easy expert: {size: expert, stage: 1, count: 2}
  hard beginner: {size: beginner, stage: 3, count: 2}
  climbed: {size: expert, min_enumerations: 4}
  climbed pairs: {size: 9x9/3, stage: 2}
  small opening: {size: intermediate, opening: 9-12, start: random, count: 2}
  wide opening: {size: expert, opening: 150-160, start: [0, 0]}
  easy start: {size: expert, stage: 3, easy_start: 50, count: 2}
  dense: {size: 9x9/35, count: 4}
  very dense: {size: 16x16/180}
  large: {size: 60x60/750}
  narrow: {size: 1x60/15}

site_name: Solitaire
header:
  - page: how-to-play
    label: How to play
  - page: strategy
    label: Strategy
  - page: puzzles
    label: Puzzles
  - page: features
    label: Features
  - page: statistics
    label: Win rates
  - page: faq
    label: FAQ
  - tool: search
footer:
  - page: articles
  - page: daily
    label: Daily deal
  - page: draw-2
    label: Draw 2
  - page: draw-3
    label: Draw 3
  - tool: solve-my-deal
  - tool: session-board
  - page: privacy
footer_text: Free, with no accounts, ads or trackers.

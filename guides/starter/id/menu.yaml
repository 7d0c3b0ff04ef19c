site_name: Solitaire
header:
  - page: how-to-play
    label: Cara main
  - page: strategy
    label: Strategi
  - page: puzzles
    label: Teka-teki
  - page: features
    label: Fitur
  - page: statistics
    label: Peluang menang
  - page: faq
  - tool: search
footer:
  - page: articles
  - page: daily
    label: Tantangan harian
  - page: draw-2
    label: Pengambilan 2
  - page: draw-3
    label: Pengambilan 3
  - tool: solve-my-deal
  - tool: session-board
  - page: privacy
footer_text: Gratis, tanpa akun, iklan, atau pelacak.

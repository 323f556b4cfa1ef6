site_name: Online Learning, Executed
site_description: Online learning algorithms, derived in full and run against a NumPy library.
site_url: !ENV [SITE_URL, null]
repo_url: !ENV [REPO_URL, null]
edit_uri: ""

# Only pages and assets are published; the rest of docs/ is what builds them.
exclude_docs: |
  *
  !/en/**/*.md
  !/zh/**/*.md
  !/assets/**
  /assets/lab/**
  .*

watch:
  - src

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

theme:
  name: material
  custom_dir: docs/overrides
  language: en
  font: false # web fonts would come from another host
  favicon: assets/favicon.svg
  icon:
    logo: material/chart-bell-curve-cumulative
  features:
    - content.code.copy
    - navigation.footer
    - navigation.sections
    - search.highlight
    - toc.follow
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night, name: Switch to dark mode }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/weather-sunny, name: Switch to light mode }

extra:
  generator: false
  # Shows partials/alternate.html. A list here would also make Material request a sitemap
  # beside every page.
  alternate: true

extra_css:
  - assets/katex/katex.min.css
  - assets/book.css
  - assets/formulas.css
  - assets/statements.css
  - assets/examples.css
  - assets/tables.css
  - assets/keyboard.css
  - assets/downloads.css

extra_javascript:
  - assets/language-switch.js
  - assets/drawer.js
  - assets/scrolling.js

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - footnotes
  - md_in_html
  - tables
  - toc: { permalink: true, permalink_title: "", toc_depth: 3 }
  - pymdownx.arithmatex:
      generic: true
      inline_syntax: [dollar]
      block_syntax: [dollar]
      tex_inline_wrap: ["", ""]
      tex_block_wrap: ["", ""]
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.superfences

plugins:
  - search:
      lang: en
      separator: '[\s\u200b\u3000\-,:;!?=()\[\]"/、。，：；？！（）《》“”‘’—…]+|\.(?!\d)'
      pipeline: [stopWordFilter]
  - autorefs:
      resolve_closest: true
  - mkdocstrings:
      custom_templates: docs/hooks/api_templates
      handlers:
        python:
          paths: [src]
          options:
            docstring_style: google
            docstring_section_style: list
            members_order: source
            merge_init_into_class: true
            separate_signature: true
            show_root_heading: true
            show_root_full_path: false
            show_signature_annotations: true
            show_source: true
            show_symbol_type_heading: false
            filters: ["!^_"]
            line_length: 72
  - i18n:
      docs_structure: folder
      reconfigure_material: false
      reconfigure_search: false
      languages:
        - locale: en
          name: English
          default: true
        - locale: zh
          name: 中文
          site_name: 可运行的在线学习
          site_description: 完整推导在线学习算法，并在 NumPy 库上实际运行。
          theme:
            language: zh
            palette:
              - toggle: { name: 切换到深色模式 }
              - toggle: { name: 切换到浅色模式 }
          nav_translations:
            First steps: 入门
            Regularization: 正则化
            Limits and adaptivity: 极限与自适应
            Bandits: 多臂赌博机
            Beyond static regret: 静态遗憾之外
            Real data: 真实数据
            Reference: 参考
            API: API 参考

hooks:
  - docs/hooks/__init__.py # first: it lets the others import from `hooks`
  - docs/hooks/strictness.py
  - docs/hooks/live_library.py
  - docs/hooks/cache/hook.py
  - docs/hooks/unpublished.py
  - docs/hooks/partial_build.py
  - docs/hooks/katex_assets.py
  - docs/hooks/lab/hook.py
  - docs/hooks/extensions.py
  - docs/hooks/translation.py
  - docs/hooks/api_chinese.py
  - docs/hooks/search/index.py
  - docs/hooks/search/worker.py
  - docs/hooks/downloads/hook.py

nav:
  - index.md
  - choose.md
  - downloads.md
  - First steps:
      - game.md
      - ftl.md
      - ogd.md
      - hedge.md
  - Regularization:
      - ftrl.md
      - strongly-convex.md
      - ftrl-proximal.md
      - mirror-descent.md
  - Limits and adaptivity:
      - lower-bounds.md
      - adaptive.md
      - exp-concave.md
      - coin-betting.md
  - Beyond static regret:
      - changing-world.md
      - optimism.md
      - online-to-batch.md
  - Bandits:
      - adversarial-bandits.md
      - stochastic-bandits.md
  - Real data:
      - forecasts.md
      - sparse-logistic.md
  - Reference:
      - reference/guarantees.md
      - reference/convexity.md
      - reference/notation.md
      - API:
          - reference/api/domains.md
          - reference/api/losses.md
          - reference/api/game.md
          - reference/api/learners.md
          - reference/api/combine.md
          - reference/api/sparse.md
          - reference/api/shortcuts.md
          - reference/api/theorems.md
          - reference/api/adversaries.md
          - reference/api/checks.md
          - reference/api/charts.md
          - reference/api/experiments.md
      - reference/lab.md
      - reference/cli.md
      - reference/speed.md
      - reference/writing.md

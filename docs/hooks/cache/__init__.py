"""What `mkdocs serve` keeps between builds. `mkdocs build` neither reads nor writes any of it.

    a page's HTML            pages.py           its Markdown, the list of pages, the configuration
      its blocks' results    ../execution.py    the blocks and values, in order
        a figure             ../display.py      the chart's data
      a formula              ../katex.py        the TeX
    its search entries       ../search/index.py its HTML
    a pair's parity          ../translation.py  both texts
    a compiled template      templates.py       its source

Each result is stored under a digest of what it was made from: the third column, and what
inputs.py and reads.py add. Whatever joins pages (navigation, anchors, cross-references) is redone.
"""

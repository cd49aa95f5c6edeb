# The docs site, built by Zensical.
site_name: crazy8s
site_dir: .site
theme:
  font: false
  features: [content.code.copy]
markdown_extensions:
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: {permalink: true, toc_depth: 3}
validation:
  links: {anchors: warn, unrecognized_links: warn}
  nav: {omitted_files: warn}
plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [src]
          options:
            heading_level: 2
            inherited_members: true
            filters: ["!^_"]
            separate_signature: true
            show_if_no_docstring: true
            show_signature_annotations: true
            show_source: false
nav:
  - index.md
  - tutorial.md
  - rules.md
  - house-rules.md
  - own-rules.md
  - uis.md
  - words.md
  - chat.md
  - saving.md
  - matches.md
  - servers.md
  - bots.md
  - embedding.md
  - examples.md
  - example-server.md
  - clients.md
  - wire-format.md
  - seeds.md
  - reference.md
  - compatibility.md
  - performance.md
  - testing.md
  - contributing.md

# `randolph build` reads this with book/ as the source root.
title: Randolph
author: ""
copyright: ""
logo: _static/logo.svg
only_build_toc_files: true

execute:
  execute_notebooks: cache  # filled before Sphinx starts, by randolph_sim.build.notebooks
  raise_on_error: true
  stderr_output: remove

parse:
  myst_enable_extensions: [amsmath, attrs_block, attrs_inline, colon_fence, deflist, dollarmath, substitution]

html:
  favicon: _static/logo.svg
  extra_footer: >-
    <p>The numbered games are Alex Randolph’s. Their rules and history follow <cite>Il Fogliaccio degli Astratti</cite>
    no.&nbsp;76, edited by Luca Cerrato with G.&nbsp;Baggio (<a href="https://www.tavolando.net/">tavolando.net</a>).</p>
    <p>This project is unofficial. Neither the magazine nor any holder of rights in the games has endorsed it.</p>

latex:
  use_jupyterbook_latex: false

sphinx:
  extra_extensions: [randolph_sim.build.downloads, randolph_sim.build.extension]
  recursive_update: true
  config:
    language: en
    html_context: {default_mode: light}  # for readers without JavaScript; others follow their system
    html_copy_source: false
    html_permalinks_icon: "§"
    html_theme_options:
      footer_content_items: [extra-footer.html]
      logo: {text: Randolph, alt_text: ""}
      navbar_persistent: []  # or there are two search bars
      toc_title: On this page
      use_download_button: false
      use_fullscreen_button: false
    myst_heading_anchors: 3
    nb_code_prompt_hide: Hide the code
    nb_code_prompt_show: Show the code
    nb_ipywidgets_js: {}  # drops require.js and the widget manager, which come from a CDN
    nb_merge_streams: true
    nb_mime_priority_overrides: [[html, text/html, 0]]  # a widget's picture, not its live view

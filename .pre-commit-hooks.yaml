# A change to one file, or its removal, can break another, so the hooks always look at the whole packs.
# As Python hooks they get the release's wheel, through packaging/wheel_backend.py, and need no Rust.
- id: townstead
  name: townstead check
  description: Find mistakes in Townstead dialogue packs, and lines that can never be said
  entry: townstead check --format concise
  language: python
  pass_filenames: false
  always_run: true
- id: townstead-fix
  name: townstead check --fix
  description: The same, after mending what can be mended safely
  entry: townstead check --fix --format concise
  language: python
  pass_filenames: false
  always_run: true

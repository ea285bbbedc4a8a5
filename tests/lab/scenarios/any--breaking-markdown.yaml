python: '3.12'
setup:
- uv pip install mdx_truly_sane_lists==1.2
- printf '%s\n' 'import markdown' '' 'print(markdown.markdown("- a", extensions=["mdx_truly_sane_lists"]))' > render.py
fails: python render.py
known_fix:
- pip install --upgrade mdx_truly_sane_lists

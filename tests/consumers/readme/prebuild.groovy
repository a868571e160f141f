// Writes each block that follows "<!-- example file: PATH -->" in the walk-through to example/PATH.
def page = new File(repositoryRoot, 'docs/walk-through.md').getText('UTF-8')
def files = page =~ /(?ms)^<!-- example file: (\S+) -->\s*^```\w*\n(.*?)^```$/
assert files.count > 0 : 'The walk-through has no example files'
files.each { block, path, text ->
  def file = new File(basedir, "example/$path")
  file.parentFile.mkdirs()
  file.write(text, 'UTF-8')
}
return true

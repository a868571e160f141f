// Writes each block that follows "<!-- example file: PATH -->" in the README to example/PATH.
def readme = new File(repositoryRoot, 'README.md').getText('UTF-8')
def files = readme =~ /(?ms)^<!-- example file: (\S+) -->\s*^```\w*\n(.*?)^```$/
assert files.count > 0 : 'The README has no example files'
files.each { block, path, text ->
  def file = new File(basedir, "example/$path")
  file.parentFile.mkdirs()
  file.write(text, 'UTF-8')
}
return true

def source = new File(basedir, 'src/main/java/com/example/Colours.java')
new File(source.parentFile, 'Paints.java').text = source.text.replace('Colours', 'Paints')
return source.delete()

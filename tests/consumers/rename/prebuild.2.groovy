def source = new File(basedir, 'src/main/java/com/example/Colours.java')
source.text = source.text.replace('list_colours', 'list_paints')
return true

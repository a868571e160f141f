def log = new File(basedir, 'build.log').text
def named = { message -> (log =~ /$message (.+?)\(\)/).collect { it[1] } as Set }
def hidden = ['inBed', 'overloaded', 'with spaces', 'synthetic', 'result', 'default', 'nested', 'topLevel'] as Set

assert named("PagewrightInaccessible] Generated code can't call") == hidden + 'suspending'
// From the build with Kotlin 2.2.
assert named("PagewrightUnseenFunction] Java can't call") == hidden

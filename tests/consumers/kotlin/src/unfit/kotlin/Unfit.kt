package unfit

import dev.pagewright.annotations.PaginatedTool

@JvmInline value class Bed(val number: Int)

class OnlyAValueClass {
    @PaginatedTool fun inBed(bed: Bed): List<String> = listOf()
}

class Others {
    @PaginatedTool fun overloaded(): List<String> = listOf()

    @PaginatedTool fun overloaded(bed: Bed): List<String> = listOf()

    @PaginatedTool suspend fun suspending(): List<String> = listOf()

    @PaginatedTool fun `with spaces`(): List<String> = listOf()

    @JvmSynthetic @PaginatedTool fun synthetic(): List<String> = listOf()

    @PaginatedTool fun result(): Result<List<String>> = Result.success(listOf())

    @PaginatedTool fun default(): List<String> = listOf()

    interface Nested {
        @PaginatedTool fun nested(bed: Bed): List<String>
    }
}

@PaginatedTool fun topLevel(bed: Bed): List<String> = listOf()

// None of these is reported.
class NoTools {
    fun plain(bed: Bed) = bed.number

    @Deprecated("Java sees it") fun visible() = 1

    @SuppressWarnings("PagewrightUnseenFunction")
    class Silenced {
        @Deprecated("Java does not see it") fun silenced(bed: Bed) = bed.number
    }
}

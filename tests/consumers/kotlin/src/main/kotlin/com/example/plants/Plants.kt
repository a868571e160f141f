package com.example.plants

import dev.pagewright.annotations.PaginatedTool
import dev.pagewright.annotations.ToolServer

data class Plant(val id: Long, val commonName: String, val heightCm: Int?)

@JvmInline value class Bed(val number: Int)

class Genus(val name: String)

object Types {
    @JvmStatic fun genus(name: String) = Genus(name)
}

@ToolServer
class Plants {
    private val all = (1..9).map { Plant(it.toLong(), if (it % 3 == 0) "Rosa $it" else "Iris $it", it * 10) }

    /**
     * Lists plants.
     *
     * @param genus only plants of this genus
     */
    @PaginatedTool(name = "list_plants", uses = [Types::class])
    fun find(genus: Genus?, offset: Int, limit: Int): List<Plant> =
        all.filter { genus == null || it.commonName.startsWith(genus.name) }.drop(offset).take(limit)

    /** Lists the plants in one bed. */
    @JvmName("inBed")
    @PaginatedTool
    fun inBed(bed: Bed): List<Plant> = all.filter { it.id % 4 == bed.number.toLong() }

    /** Lists the tall plants. */
    @PaginatedTool(name = "tall_plants")
    internal fun tallPlants(): List<Plant> = all.takeLast(2)

    fun notATool(bed: Bed) = bed.number
}

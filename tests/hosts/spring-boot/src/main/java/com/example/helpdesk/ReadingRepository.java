package com.example.helpdesk;

import dev.pagewright.annotations.PaginatedTool;
import java.util.stream.Stream;
import org.springframework.data.domain.Page;
import org.springframework.data.domain.Pageable;
import org.springframework.data.jpa.domain.Specification;
import org.springframework.data.jpa.repository.JpaRepository;

public interface ReadingRepository extends JpaRepository<Reading, Long> {
  /** Lists the readings. */
  @PaginatedTool(name = "list_readings", streamWith = "streamBy")
  Page<Reading> findBy(Pageable pageable);

  Stream<Reading> streamBy();

  /** Lists the same readings, with nothing pushed down. */
  @PaginatedTool(name = "search_readings")
  default Specification<Reading> search() {
    return (reading, query, builder) -> null;
  }
}

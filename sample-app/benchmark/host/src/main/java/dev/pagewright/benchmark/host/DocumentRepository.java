package dev.pagewright.benchmark.host;

import dev.pagewright.annotations.PaginatedTool;
import org.springframework.data.domain.Page;
import org.springframework.data.domain.Pageable;
import org.springframework.data.jpa.repository.JpaRepository;

/** Wide rows from a method that is asked for a batch at a time. */
public interface DocumentRepository extends JpaRepository<Document, Long> {
  /** Lists documents. */
  @PaginatedTool(name = "list_entities")
  Page<Document> findBy(Pageable page);
}

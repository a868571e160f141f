package com.example.helpdesk;

import dev.pagewright.annotations.PaginatedTool;
import org.springframework.data.domain.Limit;
import org.springframework.data.domain.ScrollPosition;
import org.springframework.data.domain.Sort;
import org.springframework.data.domain.Window;
import org.springframework.data.jpa.domain.Specification;
import org.springframework.data.jpa.repository.JpaRepository;

public interface NoteRepository extends JpaRepository<Note, Long> {
  /** Lists the notes of the caller's tenant. */
  @PaginatedTool(name = "list_notes")
  Window<Note> findBy(ScrollPosition position, Limit limit, Sort sort);

  /** Lists the notes whose id is above 10. */
  @PaginatedTool(name = "search_notes")
  default Specification<Note> search() {
    return (note, query, builder) -> builder.gt(note.get("id"), 10);
  }
}

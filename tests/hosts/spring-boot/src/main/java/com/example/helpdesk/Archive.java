package com.example.helpdesk;

import dev.pagewright.annotations.PaginatedTool;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** A backend that misbehaves. */
@Component
public class Archive {
  public record Box(int id) {}

  /** Gives its rows slowly, and has no last one. */
  @PaginatedTool(name = "list_boxes")
  public Stream<Box> boxes() {
    return Stream.iterate(new Box(1), Archive::next);
  }

  private static Box next(Box box) {
    LockSupport.parkNanos(1_000_000);
    return new Box(box.id() + 1);
  }

  /** Fails for a shelf that is no number, with a cause that quotes it. */
  @PaginatedTool(name = "list_shelf")
  public List<Box> shelf(String shelf) {
    try {
      return List.of(new Box(Integer.parseInt(shelf)));
    } catch (NumberFormatException e) {
      throw new IllegalStateException("No such shelf", e);
    }
  }
}

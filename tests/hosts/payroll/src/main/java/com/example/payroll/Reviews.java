package com.example.payroll;

import dev.pagewright.annotations.PaginatedTool;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.util.List;
import org.springframework.data.domain.Page;
import org.springframework.data.domain.Pageable;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.security.access.prepost.PreAuthorize;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** Method security guards these. */
@RestController
public class Reviews {
  @Entity(name = "Review")
  public static class Review {
    @Id public long id;
    public String verdict;
  }

  public interface ReviewRepository extends JpaRepository<Review, Long> {
    /** Lists the reviews. */
    @Override
    @PaginatedTool(name = "list_reviews")
    @PreAuthorize("hasRole('MANAGER')")
    Page<Review> findAll(Pageable pageable);
  }

  private final ReviewRepository reviews;

  Reviews(ReviewRepository reviews) {
    this.reviews = reviews;
  }

  @GetMapping("/api/reviews")
  List<Review> all() {
    return reviews.findAll(Pageable.unpaged()).getContent();
  }
}

package com.example.payroll;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.pagewright.annotations.PaginatedTool;
import jakarta.persistence.Entity;
import jakarta.persistence.FetchType;
import jakarta.persistence.Id;
import jakarta.persistence.ManyToOne;
import jakarta.persistence.OneToMany;
import java.util.List;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** Each has eager associations, of which the endpoint shows only an id. */
@RestController
public class Posts {
  @Entity(name = "Member")
  public static class Member {
    @Id public long id;
    @JsonIgnore public String password;
    public String resetKey;
    public String address;
  }

  @Entity(name = "Report")
  public static class Report {
    @Id public long id;
    @JsonIgnore @ManyToOne public Post post;
    public String complaint;
  }

  @Entity(name = "Post")
  public static class Post {
    @Id public long id;
    public String title;
    @ManyToOne public Member author;

    @OneToMany(mappedBy = "post", fetch = FetchType.EAGER)
    public List<Report> reports;
  }

  record Summary(long id, String title, long author) {}

  /** Lists the posts. */
  @PaginatedTool
  public interface PostRepository extends JpaRepository<Post, Long> {}

  private final PostRepository posts;

  Posts(PostRepository posts) {
    this.posts = posts;
  }

  @GetMapping("/api/posts")
  List<Summary> all() {
    return posts.findAll().stream()
        .map(post -> new Summary(post.id, post.title, post.author.id))
        .toList();
  }
}

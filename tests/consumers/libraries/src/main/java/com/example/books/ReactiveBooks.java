package com.example.books;

import dev.pagewright.annotations.PaginatedTool;
import java.math.BigDecimal;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

public class ReactiveBooks {
  final AtomicInteger subscriptions = new AtomicInteger();

  static final class Types {
    static <T> Stream<T> rows(Flux<T> flux) {
      return flux.toStream();
    }

    static <T> CompletionStage<T> stage(Mono<T> mono) {
      return mono.toFuture();
    }
  }

  /** Lists a million books. */
  @PaginatedTool(name = "list_books", uses = Types.class, countWith = "count")
  public Flux<Book> all() {
    return Flux.range(1, 1_000_000)
        .map(id -> new Book((long) id, "Book " + id, BigDecimal.ONE))
        .doOnSubscribe(subscription -> subscriptions.incrementAndGet())
        .doFinally(signal -> subscriptions.decrementAndGet());
  }

  public Mono<Long> count() {
    return Mono.just(1_000_000L);
  }
}

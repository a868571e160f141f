package dev.pagewright.server.internal.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PlacesTest {
  private final Places places = new Places(8, "busy");

  private List<Places.Ticket> join(String account, int calls) {
    return Stream.generate(() -> places.join(account, false)).limit(calls).toList();
  }

  @Test
  void theLastQuarterIsForAccountsThatHoldNone() {
    assertThat(join("a", 8)).filteredOn(Places.Ticket::isWaiting).hasSize(2);
    assertThat(join("b", 2)).extracting(Places.Ticket::isWaiting).containsExactly(false, true);
    assertThat(join("c", 1)).noneMatch(Places.Ticket::isWaiting);
    assertThat(join("d", 1)).allMatch(Places.Ticket::isWaiting);
  }

  @Test
  void aFreePlaceGoesToTheAccountThatHoldsFewest() {
    List<Places.Ticket> many = join("a", 5);
    join("b", 1);
    Places.Ticket earlier = places.join("a", false);
    Places.Ticket later = places.join("b", false);

    many.get(0).release();
    many.get(0).release();

    assertThat(later.await(Duration.ZERO)).isTrue();
    assertThat(earlier.isWaiting()).isTrue();
  }

  @Test
  void aCallThatGaveUpTakesNoPlace() {
    List<Places.Ticket> tickets = join("a", 7);
    assertThat(tickets.get(6).await(Duration.ZERO)).isFalse();
    tickets.get(0).release();

    assertThat(join("a", 2)).extracting(Places.Ticket::isWaiting).containsExactly(false, true);
  }

  @Test
  void fewCallsWaitAndOneAccountCantBeThemAll() {
    join("a", 6 + 16);
    assertThatThrownBy(() -> join("a", 1)).hasMessage("busy");
    join("b", 1 + 16);
    join("c", 1);
    assertThatThrownBy(() -> join("d", 1)).hasMessage("busy");
  }
}

package dev.pagewright.server.internal.auth;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.nimbusds.jose.jwk.ECKey;
import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.server.internal.auth.LocalIssuer.State;
import dev.pagewright.testkit.LogCapture;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The test moves the clock by which keys age. Tokens stay valid. */
class IssuerOutageTest {
  private final LogCapture log = new LogCapture();
  private Instant now = Instant.parse("2030-01-01T00:00:00Z");
  private LocalIssuer issuer;
  private Authenticator tokens;

  @BeforeEach
  void start() throws Exception {
    issuer = new LocalIssuer();
    tokens = newAuthenticator();
  }

  private Authenticator newAuthenticator() {
    Settings settings = Settings.DEFAULTS.with(AuthOptions.OAUTH_ISSUER, issuer.url, "");
    return AccessTokens.create(settings, List.of("billing"), () -> now);
  }

  @AfterEach
  void stop() {
    issuer.close();
    log.close();
  }

  private String subjectUnder(ECKey key) throws Exception {
    return tokens.authenticate(LocalIssuer.sign(issuer.claimsFor("billing"), key)).subject();
  }

  private void pass(Duration time) {
    now = now.plus(time);
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "UP")
  void theLastKeysServeOnWithOneLineAtEachEnd(State outage) throws Exception {
    issuer.state = outage;
    for (int minute = 0; minute < 30; minute++) {
      pass(Duration.ofMinutes(1));
      assertThat(subjectUnder(issuer.key)).isEqualTo("a");
    }
    assertThat(log.lines())
        .singleElement()
        .asString()
        .contains(issuer.url + "/keys", "until about 2030-01-01T06:00:00Z")
        .doesNotContain("\n");
    issuer.state = State.UP;
    pass(Duration.ofMinutes(6));
    assertThat(subjectUnder(issuer.key)).isEqualTo("a");
    assertThat(log.lines()).hasSize(2).last().asString().contains("fetched again");
  }

  @Test
  void theLastKeysDoNotServeForEver() throws Exception {
    issuer.close();
    pass(Duration.ofMinutes(359));
    assertThat(subjectUnder(issuer.key)).isEqualTo("a");
    pass(Duration.ofMinutes(6));
    for (int attempt = 0; attempt < 5; attempt++) {
      assertThatThrownBy(() -> subjectUnder(issuer.key)).isInstanceOf(IOException.class);
    }
    assertThat(log.lines()).hasSize(1);
  }

  @Test
  void inAnOutageAnUnknownKeyIsNeitherGoodNorBadAndHarmsNoOther() throws Exception {
    ECKey next = LocalIssuer.newKey("two");
    issuer.state = State.SERVER_ERROR;
    for (int step = 0; step < 120; step++) {
      pass(Duration.ofSeconds(3));
      assertThatThrownBy(() -> subjectUnder(next)).isInstanceOf(IOException.class);
      assertThat(subjectUnder(issuer.key)).isEqualTo("a");
    }
    // Two fetches in 30 seconds, each tried twice.
    assertThat(issuer.keyFetches.get()).isLessThanOrEqualTo(4 * 13);
    assertThatThrownBy(() -> subjectUnder(LocalIssuer.newKey("one")))
        .isInstanceOf(InvalidTokenException.class);
  }

  @Test
  void whileTheIssuerAnswersANewKeyWorksAtOnceAndAWithdrawnOneSoonStops() throws Exception {
    ECKey next = LocalIssuer.newKey("two");
    issuer.published = List.of(issuer.key, next);
    assertThat(subjectUnder(next)).isEqualTo("a");
    issuer.published = List.of(next);
    pass(Duration.ofSeconds(301));
    for (int attempt = 0; attempt < 5; attempt++) {
      assertThatThrownBy(() -> subjectUnder(issuer.key)).isInstanceOf(InvalidTokenException.class);
    }
  }

  @Test
  void aServerThatStartsWithoutKeysGetsThemLater() throws Exception {
    issuer.state = State.SERVER_ERROR;
    tokens = newAuthenticator();
    assertThatThrownBy(() -> subjectUnder(issuer.key)).isInstanceOf(IOException.class);
    issuer.state = State.UP;
    pass(Duration.ofSeconds(31));
    assertThat(subjectUnder(issuer.key)).isEqualTo("a");
  }
}

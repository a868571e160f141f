package dev.pagewright.server.internal.auth;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.ECDSASigner;
import com.nimbusds.jose.jwk.Curve;
import com.nimbusds.jose.jwk.ECKey;
import com.nimbusds.jose.jwk.JWK;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.gen.ECKeyGenerator;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.pagewright.engine.internal.common.json.Json;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/** An OAuth issuer on loopback: its metadata, its keys, and tokens signed with them. */
final class LocalIssuer implements AutoCloseable {
  final ECKey key = newKey("one");
  final String url;
  final AtomicInteger keyFetches = new AtomicInteger();
  volatile List<JWK> published = List.of(key);
  volatile State state = State.UP;
  private final HttpServer server =
      HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);

  /** What a request for the keys meets. */
  enum State {
    UP,
    SERVER_ERROR,
    MAINTENANCE_PAGE,
    HANGS_UP
  }

  LocalIssuer() throws IOException, JOSEException {
    this("/realm");
  }

  LocalIssuer(String path) throws IOException, JOSEException {
    url = "http://127.0.0.1:" + server.getAddress().getPort() + path;
    String metadata = Json.toText(Map.of("issuer", url, "jwks_uri", url + "/keys"));
    server.createContext(
        path + "/.well-known/openid-configuration", exchange -> send(exchange, 200, metadata));
    server.createContext(path + "/keys", this::sendKeys);
    server.start();
  }

  static ECKey newKey(String id) throws JOSEException {
    return new ECKeyGenerator(Curve.P_256).keyID(id).generate();
  }

  /** Returns the claims of a token that is good for an hour. */
  JWTClaimsSet.Builder claimsFor(String audience) {
    return new JWTClaimsSet.Builder()
        .issuer(url)
        .subject("a")
        .audience(audience)
        .expirationTime(Date.from(Instant.now().plusSeconds(3600)));
  }

  static String sign(JWTClaimsSet.Builder claims, ECKey key) throws JOSEException {
    SignedJWT token =
        new SignedJWT(
            new JWSHeader.Builder(JWSAlgorithm.ES256).keyID(key.getKeyID()).build(),
            claims.build());
    token.sign(new ECDSASigner(key));
    return token.serialize();
  }

  private void sendKeys(HttpExchange exchange) throws IOException {
    keyFetches.incrementAndGet();
    switch (state) {
      case UP -> send(exchange, 200, new JWKSet(published).toString());
      case SERVER_ERROR -> send(exchange, 502, "Bad gateway");
      case MAINTENANCE_PAGE -> send(exchange, 200, "<html>\nBack soon\n</html>");
      case HANGS_UP -> exchange.close();
    }
  }

  private static void send(HttpExchange exchange, int status, String body) throws IOException {
    exchange.sendResponseHeaders(status, body.length());
    exchange.getResponseBody().write(body.getBytes(UTF_8));
    exchange.close();
  }

  @Override
  public void close() {
    server.stop(0);
  }
}

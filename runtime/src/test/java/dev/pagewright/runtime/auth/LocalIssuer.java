package dev.pagewright.runtime.auth;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.ECDSASigner;
import com.nimbusds.jose.jwk.Curve;
import com.nimbusds.jose.jwk.ECKey;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.gen.ECKeyGenerator;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import com.sun.net.httpserver.HttpServer;
import dev.pagewright.runtime.json.Json;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Map;

/** An OAuth issuer on loopback: its metadata, its keys, and tokens signed with them. */
final class LocalIssuer implements AutoCloseable {
  final ECKey key = newKey("one");
  final String url;
  private final HttpServer server =
      HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);

  LocalIssuer() throws IOException, JOSEException {
    url = "http://127.0.0.1:" + server.getAddress().getPort() + "/realm";
    publish(
        "/realm/.well-known/openid-configuration",
        Json.toText(Map.of("issuer", url, "jwks_uri", url + "/keys")));
    publish("/realm/keys", new JWKSet(key.toPublicJWK()).toString());
    server.start();
  }

  static ECKey newKey(String id) throws JOSEException {
    return new ECKeyGenerator(Curve.P_256).keyID(id).generate();
  }

  static String sign(JWTClaimsSet.Builder claims, ECKey key) throws JOSEException {
    SignedJWT token =
        new SignedJWT(
            new JWSHeader.Builder(JWSAlgorithm.ES256).keyID(key.getKeyID()).build(),
            claims.build());
    token.sign(new ECDSASigner(key));
    return token.serialize();
  }

  private void publish(String path, String json) {
    server.createContext(
        path,
        exchange -> {
          exchange.sendResponseHeaders(200, json.length());
          exchange.getResponseBody().write(json.getBytes(UTF_8));
          exchange.close();
        });
  }

  @Override
  public void close() {
    server.stop(0);
  }
}

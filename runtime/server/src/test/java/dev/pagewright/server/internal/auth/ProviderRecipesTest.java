package dev.pagewright.server.internal.auth;

import static dev.pagewright.server.testing.Rpc.call;
import static dev.pagewright.testkit.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JOSEObjectType;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.jwk.KeyUse;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import dev.pagewright.server.testing.ServerProcess;
import dev.pagewright.server.testing.Web;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.TestTool;
import java.net.URI;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Runs the manual's commands, with a local issuer whose tokens have each provider's form. */
@Tag("slow")
class ProviderRecipesTest {
  private static final String MCP = "https://tools.example.com/mcp";
  private static final String ENTRA = "`aud`:`SERVER_CLIENT_ID`,`tid`:`TENANT_ID`,`ver`:`2.0`,";

  private static RSAKey key;

  private LocalIssuer issuer;
  private ServerProcess server;
  private Web web;
  private JOSEObjectType type = JOSEObjectType.JWT;

  static final class Billing {
    private Billing() {}

    public static void main(String[] args) {
      TestTool.over(TestTool.numbered(1))
          .named("open")
          .server()
          .tools(scoped("invoices", "invoices.read").toolSet())
          .tools(scoped("qualified", MCP + "/invoices.read").toolSet())
          .run(args);
    }

    private static TestTool scoped(String name, String scope) {
      return TestTool.over(TestTool.numbered(1)).named(name).define(tool -> tool.scopes(scope));
    }
  }

  @BeforeAll
  static void makeKey() throws JOSEException {
    key = new RSAKeyGenerator(2048).keyID("k").keyUse(KeyUse.SIGNATURE).generate();
  }

  private void follow(String recipe) throws Exception {
    Matcher command =
        Pattern.compile("(?s)### " + recipe + "\n.*?java -jar billing.jar (.*?)\n```")
            .matcher(Files.readString(Path.of("../../docs/sign-in.md")));
    assertThat(command.find()).isTrue();
    List<String> args = new ArrayList<>(List.of(command.group(1).split("[\\s\\\\]+", -1)));
    int issuerAt = args.indexOf("--oauth-issuer") + 1;
    issuer = new LocalIssuer(URI.create(args.get(issuerAt)).getPath());
    issuer.published = List.of(key);
    args.set(issuerAt, issuer.url);
    args.set(args.indexOf("--http") + 1, "0");
    server = new ServerProcess(Billing.class, args.toArray(String[]::new));
    web = server.web();
  }

  @AfterEach
  void stop() {
    server.close();
    issuer.close();
  }

  private HttpResponse<String> callWith(String tool, String claims) throws Exception {
    JWTClaimsSet.Builder all = issuer.claimsFor(null);
    JWTClaimsSet.parse(json("{" + claims + "}")).getClaims().forEach(all::claim);
    SignedJWT token =
        new SignedJWT(
            new JWSHeader.Builder(JWSAlgorithm.RS256).keyID("k").type(type).build(), all.build());
    token.sign(new RSASSASigner(key));
    return web.bearer(token.serialize()).post(call(1, tool, ""));
  }

  private void assertAnswers(String tool, String claims) throws Exception {
    assertThat(callWith(tool, claims).body()).contains("| 1 |");
  }

  private static void assertAsksFor(HttpResponse<String> response, int status, String... scopes) {
    assertThat(response.statusCode()).isEqualTo(status);
    assertThat(response.headers().firstValue("WWW-Authenticate").orElseThrow())
        .contains("scope=\"" + String.join(" ", scopes) + '"');
  }

  private void assertAdvertises(String... scopes) {
    assertAsksFor(web.post(call(1, "open", "")), 401, scopes);
    JsonNode metadata =
        Client.EXACT.readTree(web.get("/.well-known/oauth-protected-resource/mcp").body());
    assertThat(metadata.get("resource").asString()).isEqualTo(MCP);
    assertThat(metadata.get("scopes_supported"))
        .extracting(JsonNode::asString)
        .containsExactly(scopes);
  }

  @Test
  void entraIsAskedForQualifiedNamesAndGrantsShortOnes() throws Exception {
    follow("Microsoft Entra ID");
    String[] scopes = {MCP + "/mcp.access", MCP + "/invoices.read"};
    assertAdvertises(scopes);
    assertAnswers("open", ENTRA + "`scp`:`mcp.access`");
    for (String tool : List.of("invoices", "qualified")) {
      assertAnswers(tool, ENTRA + "`scp`:`mcp.access invoices.read`");
      assertAsksFor(callWith(tool, ENTRA + "`scp`:`mcp.access`"), 403, scopes);
      assertAsksFor(callWith(tool, ENTRA + "`roles`:[`invoices.read`]"), 403, scopes);
    }
    assertAsksFor(callWith("open", "`aud`:`00000003-0000-0000-c000-000000000000`"), 401, scopes);
  }

  @Test
  void entrasRolesCountForServicesAndUsersAndAreNeverAskedFor() throws Exception {
    follow("Microsoft Entra ID with app roles");
    assertAdvertises(MCP + "/mcp.access");
    assertAnswers("invoices", ENTRA + "`roles`:[`invoices.read`]");
    assertAnswers("invoices", ENTRA + "`scp`:`mcp.access`,`roles`:[`other`,`invoices.read`]");
    assertAsksFor(
        callWith("invoices", ENTRA + "`scp`:`mcp.access`,`roles`:[`other`]"),
        403,
        MCP + "/mcp.access");
  }

  @Test
  void oktaWritesScopesAsAnArrayAndNoType() throws Exception {
    follow("Okta");
    type = null;
    String okta = "`ver`:1,`jti`:`AT.1`,`cid`:`0oa1`,`uid`:`00u1`,`aud`:`" + MCP + "`,";
    assertAdvertises("mcp.access", "invoices.read");
    assertAnswers("open", okta + "`scp`:[`mcp.access`]");
    assertAnswers("invoices", okta + "`scp`:[`mcp.access`,`invoices.read`]");
    assertAsksFor(
        callWith("invoices", okta + "`scp`:[`mcp.access`]"), 403, "mcp.access", "invoices.read");
  }

  @Test
  void keycloakKeepsTheScopeThatGivesTheAudience() throws Exception {
    follow("Keycloak");
    String keycloak = "`typ`:`Bearer`,`azp`:`agent`,`realm_access`:{`roles`:[`invoices.read`]},";
    String mapped = keycloak + "`aud`:[`" + MCP + "`,`account`],";
    String[] scopes = {"mcp.access", "invoices.read"};
    assertAdvertises(scopes);
    assertAnswers("invoices", mapped + "`scope`:`profile mcp.access invoices.read`");
    assertAsksFor(callWith("invoices", mapped + "`scope`:`profile mcp.access`"), 403, scopes);
    assertAsksFor(callWith("open", keycloak + "`aud`:`account`,`scope`:`profile`"), 401, scopes);
    String example = server.err.await("for its audience").replaceFirst(".*Refused", "Refused");
    assertThat(Path.of("../../docs/sign-in.md")).content().contains(example);
  }
}

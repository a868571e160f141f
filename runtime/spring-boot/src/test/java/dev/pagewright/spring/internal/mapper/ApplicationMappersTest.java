package dev.pagewright.spring.internal.mapper;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.Module;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationConfig;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.BeanPropertyWriter;
import com.fasterxml.jackson.databind.ser.BeanSerializerModifier;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.engine.internal.tool.host.Engine;
import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.runtime.ToolResult;
import dev.pagewright.spring.internal.PagewrightAutoConfiguration;
import jakarta.persistence.Entity;
import jakarta.persistence.FetchType;
import jakarta.persistence.Id;
import jakarta.persistence.ManyToOne;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.autoconfigure.AutoConfigurationPackage;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.autoconfigure.jackson.JacksonAutoConfiguration;
import org.springframework.boot.jackson.JsonMixin;
import org.springframework.boot.test.context.runner.WebApplicationContextRunner;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.http.converter.json.MappingJackson2HttpMessageConverter;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerAdapter;
import tools.jackson.databind.json.JsonMapper;

/** What the application's own mapper keeps out of its answers, no tool shows. */
class ApplicationMappersTest {
  @Entity
  public static class Supplier {
    @Id private long id = 7;

    public long getId() {
      return id;
    }
  }

  public record Size(int width, int depth) {}

  public enum State {
    NEW
  }

  @Entity
  public static class Part {
    @Id public long id = 1;
    public String name = "bolt";
    public BigDecimal purchaseCost = new BigDecimal("12.34");
    public List<Size> sizes = List.of();
    public Map<String, Long> stock = Map.of();
    public Optional<String> note = Optional.empty();
    public Instant added = Instant.EPOCH;
    public LocalDate due = LocalDate.EPOCH;
    public State state = State.NEW;
    public UUID batch = new UUID(1, 1);
    public byte[] image = {};
    @ManyToOne public Supplier supplier = new Supplier();
  }

  static class Parts {
    /** Lists parts. */
    @PaginatedTool(name = "parts")
    List<Part> parts() {
      return List.of(new Part());
    }
  }

  static class PublicParts {
    /** Lists parts. */
    @PaginatedTool(
        name = "parts",
        hiddenFields = {"purchase_cost"})
    List<Part> parts() {
      return List.of(new Part());
    }
  }

  static class Deliveries {
    @Entity
    public static class Delivery {
      @Id public long id = 1;

      @ManyToOne(fetch = FetchType.LAZY)
      public Supplier supplier = new Supplier();
    }

    /** Lists deliveries. */
    @PaginatedTool(name = "deliveries")
    List<Delivery> deliveries() {
      return List.of(new Delivery());
    }

    /** Lists suppliers. */
    @PaginatedTool(name = "suppliers")
    List<Supplier> suppliers() {
      return List.of(new Supplier());
    }
  }

  static class Later {
    record Event(long id, Object payload) {}

    public static class Item {
      public long id = 1;
      public String label = "LEAK";
    }

    static class Special extends Item {}

    /** Lists events. */
    @PaginatedTool(name = "events")
    List<Event> events() {
      return List.of(new Event(1, new Part()));
    }

    /** Lists items. */
    @PaginatedTool(name = "items")
    List<Item> items() {
      return List.of(new Special());
    }
  }

  @JsonMixin(Part.class)
  @JsonIgnoreProperties("purchaseCost")
  static class NoCost {}

  @JsonIgnoreProperties({"id", "depth", "label"})
  interface Pruned {}

  static class NoSupplier {
    @JsonIgnore Supplier supplier;
  }

  static class StarredName {
    @JsonSerialize(using = Stars.class)
    String name;
  }

  static class Stars extends JsonSerializer<Object> {
    @Override
    public void serialize(Object value, JsonGenerator out, SerializerProvider unused)
        throws IOException {
      out.writeString("***");
    }
  }

  @Configuration(proxyBeanMethods = false)
  @AutoConfigurationPackage
  static class Scanned {}

  private static WebApplicationContextRunner boot(Class<?> tools) {
    return new WebApplicationContextRunner()
        .withConfiguration(
            AutoConfigurations.of(
                JacksonAutoConfiguration.class, PagewrightAutoConfiguration.class))
        .withPropertyValues("pagewright.no-auth=true")
        .withBean(tools);
  }

  private static WebApplicationContextRunner boot(Class<?> tools, Module module) {
    return boot(tools).withBean(Module.class, () -> module);
  }

  private static String complaintOf(WebApplicationContextRunner application) {
    StringBuilder complaint = new StringBuilder();
    application.run(
        context -> {
          assertThat(context).hasFailed();
          complaint.append(
              NestedExceptionUtils.getMostSpecificCause(context.getStartupFailure()).getMessage());
        });
    return complaint.toString();
  }

  private static String pageOf(WebApplicationContextRunner application, String tool) {
    StringBuilder page = new StringBuilder();
    application.run(
        context ->
            page.append(context.getBean(PagewrightServer.class).call(tool, Map.of()).text()));
    return page.toString();
  }

  @Test
  void aFieldThatBootsMixInIgnoresFailsTheStartUntilItIsHidden() {
    assertThat(complaintOf(boot(Parts.class).withUserConfiguration(Scanned.class)))
        .contains("The tool parts", "purchase_cost: a mix-in")
        .endsWith("hiddenFields = {\"purchase_cost\"}");
    assertThat(pageOf(boot(PublicParts.class).withUserConfiguration(Scanned.class), "parts"))
        .contains("bolt")
        .doesNotContain("12.34");
  }

  @Test
  void aMapperOfJackson3CountsToo() {
    JsonMapper mapper = JsonMapper.builder().addMixIn(Part.class, NoCost.class).build();

    assertThat(complaintOf(boot(Parts.class).withBean(JsonMapper.class, () -> mapper)))
        .endsWith("hiddenFields = {\"purchase_cost\"}");
    assertThat(pageOf(boot(Parts.class).withBean(JsonMapper.class, JsonMapper::new), "parts"))
        .contains("12.34");
  }

  @Test
  void soDoesAMapperThatOnlyAMessageConverterHas() {
    RequestMappingHandlerAdapter adapter = new RequestMappingHandlerAdapter();
    adapter.setMessageConverters(
        List.of(
            new MappingJackson2HttpMessageConverter(
                new ObjectMapper().addMixIn(Part.class, NoCost.class))));

    assertThat(
            complaintOf(
                boot(Parts.class).withBean(RequestMappingHandlerAdapter.class, () -> adapter)))
        .endsWith("hiddenFields = {\"purchase_cost\"}");
  }

  @Test
  void nestedFieldsAndTheIdsOfAssociationsCount() {
    Module inner =
        new SimpleModule()
            .setMixInAnnotation(Size.class, Pruned.class)
            .setMixInAnnotation(Supplier.class, Pruned.class);
    Module whole = new SimpleModule().setMixInAnnotation(Part.class, NoSupplier.class);

    assertThat(complaintOf(boot(Parts.class, inner)))
        .endsWith("hiddenFields = {\"sizes.depth\", \"supplier.id\"}");
    assertThat(complaintOf(boot(Parts.class, whole))).endsWith("hiddenFields = {\"supplier\"}");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aLazyAssociationIsARelationUnlessAMixInHidesIt(boolean isHidden) {
    Class<?> mixIn = isHidden ? NoSupplier.class : NoCost.class;
    boot(Deliveries.class, new SimpleModule().setMixInAnnotation(Deliveries.Delivery.class, mixIn))
        .run(
            context -> {
              PagewrightServer server = context.getBean(PagewrightServer.class);
              ToolResult page = server.call("deliveries", Map.of("fields", List.of("supplier.id")));

              assertThat(page.isError()).as(page.text()).isEqualTo(isHidden);
              assertThat(page.text().contains("| 7 |")).isNotEqualTo(isHidden);
              assertThat(Engine.of(server).localTools().find("deliveries").toString())
                  .matches(listed -> listed.contains("suppliers") != isHidden);
            });
  }

  @Test
  void aMaskFailsTheStart() {
    Module mixIn = new SimpleModule().setMixInAnnotation(Part.class, StarredName.class);
    Module ofType = new SimpleModule().addSerializer(Size.class, new Stars());
    Module assigned =
        modifying(
            property -> {
              if (property.getName().equals("name")) {
                property.assignSerializer(new Stars());
              }
              return true;
            });

    assertThat(complaintOf(boot(Parts.class, mixIn))).contains("name: ", "masks it");
    assertThat(complaintOf(boot(Parts.class, assigned))).contains("name: ", "masks it");
    assertThat(complaintOf(boot(Parts.class, ofType)))
        .contains("Stars", "fields = {\"*\", \"sizes.width\", \"sizes.depth\"}");
  }

  @Test
  void aModuleThatTakesAPropertyOutFailsTheStart() {
    assertThat(complaintOf(boot(Parts.class, modifying(each -> !each.getName().equals("due")))))
        .endsWith("hiddenFields = {\"due\"}");
  }

  private static Module modifying(Function<BeanPropertyWriter, Boolean> keep) {
    return new SimpleModule()
        .setSerializerModifier(
            new BeanSerializerModifier() {
              private static final long serialVersionUID = 1;

              @Override
              public List<BeanPropertyWriter> changeProperties(
                  SerializationConfig config, BeanDescription bean, List<BeanPropertyWriter> all) {
                all.removeIf(each -> !keep.apply(each));
                return all;
              }
            });
  }

  @Test
  void settingsThatOnlySpellAreNoObstacle() {
    Module spelling =
        new SimpleModule()
            .addSerializer(Long.class, ToStringSerializer.instance)
            .addSerializer(long.class, ToStringSerializer.instance)
            .addSerializer(BigDecimal.class, writing(value -> "EUR " + value))
            .addSerializer(String.class, writing(value -> value.toString().strip()))
            .addSerializer(LocalDate.class, writing(Object::toString))
            .addSerializer(State.class, writing(Object::toString));

    assertThat(pageOf(boot(Parts.class), "parts")).contains("12.34");
    assertThat(
            pageOf(
                boot(Parts.class, spelling)
                    .withPropertyValues(
                        "spring.jackson.property-naming-strategy=KEBAB_CASE",
                        "spring.jackson.default-property-inclusion=non_null"),
                "parts"))
        .contains("12.34");
  }

  private static JsonSerializer<Object> writing(Function<Object, String> text) {
    return new JsonSerializer<>() {
      @Override
      public void serialize(Object value, JsonGenerator out, SerializerProvider unused)
          throws IOException {
        out.writeString(text.apply(value));
      }
    };
  }

  @Test
  void mixInsHoldForClassesThatTurnUpOnlyInACall() {
    WebApplicationContextRunner application =
        boot(Later.class, new SimpleModule().setMixInAnnotation(Later.Special.class, Pruned.class))
            .withUserConfiguration(Scanned.class);

    assertThat(pageOf(application, "events")).contains("bolt").doesNotContain("12.34");
    assertThat(pageOf(application, "items")).contains("label").doesNotContain("LEAK");
  }
}

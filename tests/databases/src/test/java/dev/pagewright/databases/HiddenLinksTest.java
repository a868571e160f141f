package dev.pagewright.databases;

import static dev.pagewright.databases.Answers.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.annotations.Relation;
import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.sql.SqlQuery;
import jakarta.persistence.Entity;
import jakarta.persistence.EntityManager;
import jakarta.persistence.EntityManagerFactory;
import jakarta.persistence.FetchType;
import jakarta.persistence.Id;
import jakarta.persistence.JoinColumn;
import jakarta.persistence.ManyToOne;
import jakarta.persistence.OneToMany;
import jakarta.persistence.Table;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.hibernate.SessionFactory;
import org.hibernate.stat.Statistics;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.data.jpa.domain.Specification;
import org.springframework.orm.jpa.SharedEntityManagerCreator;
import tools.jackson.databind.JsonNode;

/** Relations that are matched on what no caller sees: a hidden component, or a lazy association. */
class HiddenLinksTest {
  private static final String BY_TEAM = "`group_by`:[`team.name`],`sum`:[`goals`]";
  private static final List<String> GOALS = List.of("Blue 4", "Red 3", "none 8");

  record TeamRow(@JsonIgnore long id, String name) {}

  record PlayerRow(long id, @JsonIgnore Long teamId, int goals) {}

  /** Its constructor puts every player in the first team. */
  record MovedRow(long id, @JsonIgnore Long teamId, int goals) {
    MovedRow {
      teamId = 1L;
    }
  }

  @Entity(name = "Team")
  @Table(name = "link_team")
  static class Team {
    @Id private long id;
    public String name;

    @OneToMany(mappedBy = "team")
    public List<Player> players;

    public long getId() {
      return id;
    }
  }

  @Entity(name = "Player")
  @Table(name = "link_player")
  static class Player {
    @Id public long id;
    public int goals;

    @ManyToOne(fetch = FetchType.LAZY)
    @JoinColumn(name = "team_id")
    public Team team;
  }

  /** An eager association holds a proxy too, if the session has one already. */
  @Entity(name = "Signing")
  @Table(name = "link_player")
  static class Signing {
    @Id public long id;

    @ManyToOne
    @JoinColumn(name = "team_id", insertable = false, updatable = false)
    public Club shown;

    @JsonIgnore
    @ManyToOne
    @JoinColumn(name = "team_id", insertable = false, updatable = false)
    public Club unseen;
  }

  @Entity(name = "Club")
  @Table(name = "link_team")
  static class Club {
    @Id public long id;
  }

  private Database database;
  private EntityManager entities;

  /** Lists teams. */
  @PaginatedTool
  SqlQuery<TeamRow> teamRows() {
    return SqlQuery.<TeamRow>of(database.pool(), "SELECT * FROM link_team").pushDown("name");
  }

  /** Lists players. */
  @PaginatedTool
  @Relation(name = "team", tool = "team_rows", from = "teamId")
  SqlQuery<PlayerRow> playerRows() {
    return SqlQuery.<PlayerRow>of(database.pool(), "SELECT * FROM link_player").pushDown("goals");
  }

  /** Lists players, all in one team. */
  @PaginatedTool
  @Relation(name = "team", tool = "team_rows", from = "teamId")
  SqlQuery<MovedRow> movedRows() {
    return SqlQuery.<MovedRow>of(database.pool(), "SELECT * FROM link_player").pushDown("goals");
  }

  /** Lists teams. */
  @PaginatedTool(pushDown = "name")
  @SuppressWarnings("PagewrightOmittedField")
  Specification<Team> teams() {
    return (root, query, builder) -> null;
  }

  /** Lists players. */
  @PaginatedTool(pushDown = "goals")
  @Relation(name = "in_list", tool = "whole_teams", from = "team.id")
  @Relation(name = "in_pages", tool = "team_pages", from = "team.id")
  @SuppressWarnings("PagewrightOmittedField")
  Specification<Player> players() {
    return (root, query, builder) -> null;
  }

  /** Lists teams at once. */
  @PaginatedTool(name = "whole_teams", hiddenFields = "players")
  List<Team> teamList() {
    return teamPages(0, Integer.MAX_VALUE);
  }

  /** Lists teams by pages. */
  @PaginatedTool(hiddenFields = "players")
  List<Team> teamPages(int offset, int limit) {
    return entities
        .createQuery("from Team order by id", Team.class)
        .setFirstResult(offset)
        .setMaxResults(limit)
        .getResultList();
  }

  /** Lists signings, after a lazy reference to each club. */
  @PaginatedTool
  @Relation(name = "by_shown", tool = "teams", from = "shown.id")
  @Relation(name = "by_unseen", tool = "teams", from = "unseen.id")
  List<Signing> signings() {
    Stream.of(1L, 2L).forEach(id -> entities.getReference(Club.class, id));
    return entities.createQuery("from Signing order by id", Signing.class).getResultList();
  }

  private PagewrightServer.Builder serverOn(Database chosen) {
    database = chosen;
    database.execute(
        "DROP TABLE IF EXISTS link_team",
        "DROP TABLE IF EXISTS link_player",
        "CREATE TABLE link_team (id BIGINT, name VARCHAR(9))",
        "INSERT INTO link_team VALUES (1, 'Red'), (2, 'Blue'), (3, 'Green')",
        "CREATE TABLE link_player (id BIGINT, team_id BIGINT, goals INTEGER)",
        "INSERT INTO link_player VALUES (1, 1, 1), (2, 1, 2), (3, 2, 4), (4, NULL, 8)");
    return PagewrightServer.builder("league").tools(HiddenLinksTestTools.of(this));
  }

  private static List<String> goals(JsonNode answer) {
    return answer
        .required("items")
        .valueStream()
        .map(
            group ->
                (group.hasNonNull("team.name") ? group.get("team.name").asString() : "none")
                    + " "
                    + group.required("sum_goals").asInt())
        .toList();
  }

  @ParameterizedTest
  @MethodSource(Database.CHOSEN)
  void aHiddenComponentIsMatchedInTheDatabaseUnlessCodeMayChangeIt(Database chosen) {
    try (PagewrightServer server = serverOn(chosen).build();
        DebugLog log = new DebugLog()) {
      Predicate<String> matchesThere =
          Pattern.compile("(?is) runs: (?=.*team_id).*(GROUP BY|JOIN)").asPredicate();
      assertThat(goals(json(server, "moved_rows_aggregate", BY_TEAM))).containsExactly("Red 15");
      assertThat(log.lines()).noneMatch(matchesThere);

      JsonNode pushed = json(server, "player_rows_aggregate", BY_TEAM);
      assertThat(log.lines()).anyMatch(matchesThere);
      JsonNode scanned =
          json(
              server,
              "player_rows_aggregate",
              BY_TEAM + ",`where`:[`length(cast(id as text)) = 1`]");

      assertThat(goals(pushed)).isEqualTo(goals(scanned)).isEqualTo(GOALS);
    }
  }

  @ParameterizedTest
  @MethodSource(Database.WITH_HIBERNATE)
  void aLazyAssociationIsFollowedWithoutLoadingAProxy(Database chosen) {
    PagewrightServer.Builder builder = serverOn(chosen);
    try (EntityManagerFactory factory =
            Entities.factory(chosen, Team.class, Player.class, Signing.class, Club.class);
        PagewrightServer server = Entities.inTransaction(builder, factory).build()) {
      entities = SharedEntityManagerCreator.createSharedEntityManager(factory);
      Statistics statistics = factory.unwrap(SessionFactory.class).getStatistics();
      statistics.setStatisticsEnabled(true);

      assertThat(goals(json(server, "players_aggregate", BY_TEAM))).isEqualTo(GOALS);
      assertThat(
              goals(
                  json(
                      server,
                      "players_aggregate",
                      BY_TEAM + ",`where`:[`length(cast(id as text)) = 1`]")))
          .isEqualTo(GOALS);
      assertThat(json(server, "teams", "`fields`:[`count(players) as n`]").findValuesAsString("n"))
          .containsExactly("2", "1", "0");
      assertThat(
              json(server, "players", "`fields`:[`team.name as side`]").findValuesAsString("side"))
          .containsExactly("Red", "Red", "Blue");
      // The players have made proxies of their teams, whose public fields are empty.
      for (String relation : List.of("in_list", "in_pages")) {
        assertThat(
                json(server, "players", "`fields`:[`" + relation + ".name as side`]")
                    .findValuesAsString("side"))
            .as(relation)
            .containsExactly("Red", "Red", "Blue");
      }
      assertThat(statistics.getEntityFetchCount() + statistics.getCollectionLoadCount()).isZero();

      for (String relation : List.of("by_shown", "by_unseen")) {
        assertThat(
                json(server, "signings", "`fields`:[`" + relation + ".name as side`]")
                    .findValuesAsString("side"))
            .as(relation)
            .containsExactly("Red", "Red", "Blue");
      }
    }
  }
}

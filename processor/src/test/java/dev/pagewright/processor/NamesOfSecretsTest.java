package dev.pagewright.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.annotations.internal.HidingConventions;
import dev.pagewright.annotations.internal.SecretNames;
import dev.pagewright.processor.internal.model.Names;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

/** The names by which a member or its annotation gives a secret away. */
class NamesOfSecretsTest {
  private static List<String> words(String text) {
    return List.of(text.strip().split("\\s+"));
  }

  @Test
  void aSecretIsKnownInAnySpelling() {
    for (String name :
        words(
            """
            resetKey activationKey salt pin otp totpSeed recoveryCodes passHash cvv cardNumber ssn
            sessionId jwt connectionString password passwordSalt apiKey pinCode cvv2 creditCardNo
            backupCodes jdbcUrl refreshToken
            """)) {
      String snake = Names.snakeCase(name);
      assertThat(
              List.of(
                  name,
                  snake,
                  snake.toUpperCase(Locale.ROOT),
                  snake.replace('_', '-'),
                  name.toLowerCase(Locale.ROOT),
                  "user" + Names.capitalize(name)))
          .allMatch(SecretNames::isSecret);
    }
  }

  @Test
  void anEverydayNameIsNoSecret() {
    assertThat(
            words(
                """
                key hash shipping pinned asphalt sortKey presetKey secretary tokenizer className spin
                pinColor scorecardNo hotpot commitHash postalCode passenger sessionTitle
                """))
        .noneMatch(SecretNames::isSecret);
  }

  @Test
  void aNumberIsASecretOnlyIfItIsNoFigureOrForeignKey() {
    assertThat(words("pin otp cvv ssn cardNumber resetToken"))
        .allMatch(SecretNames::isSecretNumber);
    assertThat(words("tokenCount inputTokens pinCount sessionId passwordLength otpAttempts"))
        .noneMatch(SecretNames::isSecretNumber);
  }

  @Test
  void theNameOfAnUnknownAnnotationMaySuggestHiding() {
    assertThat(
            words(
                """
                a.Sensitive a.SensitiveData a.Desensitize a.Desensitization a.Encrypted a.FieldEncrypt
                a.Masked a.DataMasking a.Redacted a.Pii a.PII a.PersonalData a.Exclude a.Hidden a.FieldMask
                a.ApiIgnore org.springframework.data.mongodb.core.mapping.Encrypted
                """))
        .allMatch(HidingConventions::suggestsHiding);
    assertThat(
            words(
                """
                a.CaseSensitive a.CaseInsensitive a.NotSensitive a.Bitmask a.IgnoreCase a.Description
                jakarta.persistence.Transient lombok.ToString.Exclude io.swagger.v3.oas.annotations.Hidden
                com.alibaba.excel.annotation.ExcelIgnore com.fasterxml.jackson.annotation.JsonIgnoreProperties
                """))
        .noneMatch(HidingConventions::suggestsHiding);
  }
}

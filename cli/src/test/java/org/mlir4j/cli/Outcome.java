package org.mlir4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;

/** What a command did. */
record Outcome(int status, String out, String err) {
  static Outcome of(String input, String... arguments) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status =
        Main.run(
            List.of(arguments),
            new Console(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err));
    return new Outcome(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  void assertRefused(String cause) {
    assertThat(status).isEqualTo(1);
    assertThat(err).contains("error: ", cause).doesNotContain("Exception");
  }
}

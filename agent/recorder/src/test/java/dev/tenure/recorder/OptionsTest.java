package dev.tenure.recorder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OptionsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "file=a b.tenure,retire=off,exact,maxsize=2m,include=com.shop",
        " FILE = \"a b.tenure\" , Retire=FALSE,, exact=on, maxsize = 2 MB,include=com.shop.*\r\n",
        "exact=Yes,maxsize=2048KiB,retire=no,include=com/shop,file=a b.tenure,"
      })
  void spellingsMeanTheSame(String text) {
    Options options = new Options(text);

    assertThat(options.file).isEqualTo("a b.tenure");
    assertThat(options.retire).isFalse();
    assertThat(options.exact).isTrue();
    assertThat(options.maxSizeBytes).isEqualTo(2 << 20);
    assertThat(options.includes).containsExactly("com.shop");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "file=a,b.tenure | double quotes",
        "file=\"a | not closed",
        "file= | needs a path",
        "maxsize=64 | size in k, m or g",
        "maxsize=1k | at least 256k",
        "exact=2 | on or off",
        "include | needs a package"
      })
  void mistakesAreNamed(String text, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Options(text))
        .withMessageContaining(cause);
  }

  @Test
  void namesAreExpanded() {
    assertThat(Options.expand("x-%p-%t.tenure", 42).toString())
        .matches("x-42-\\d{8}-\\d{6}\\.tenure");
    assertThat(Options.expand("~/x", 42)).isEqualTo(Path.of(System.getProperty("user.home"), "x"));
  }
}

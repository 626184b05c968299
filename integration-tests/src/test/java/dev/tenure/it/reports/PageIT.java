package dev.tenure.it.reports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.it.harness.Folders;
import dev.tenure.it.harness.Jdk;
import dev.tenure.it.harness.Jvm;
import dev.tenure.it.harness.Run;
import dev.tenure.it.harness.Tenure;
import dev.tenure.it.workload.Echo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;

@Tag("tools")
@Tag("sturdy")
class PageIT {
  private static final String HOSTILE = "</script><img src=x onerror=alert(1)>`<!--Grüße";

  private static Path recording;

  private final Browser browser = new Browser();

  @BeforeAll
  static void record() {
    recording =
        Tenure.run(Folders.create("orders"), "demo", "orders", "-f", "demo.tenure")
            .succeeded()
            .recording();
  }

  @AfterEach
  void thePageMadeNoErrorAndNoRequest() {
    try (browser) {
      assertThat(browser.consoleMessages()).isEmpty();
      assertThat(browser.requests()).hasSize(1).allMatch(url -> url.startsWith("file:"));
    }
  }

  @Test
  void theVerdictComesFirstAndEveryChartIsDrawn() {
    browser.open(page(recording));

    assertThat(browser.texts("#verdict b")).contains("FILLS OLD", "LARGE", "Not leaks", "Harmless");
    assertThat(browser.all("canvas")).hasSize(4);
    assertThat(browser.one("#old").getText()).contains("Carts.open", "Prices.load");
    assertThat(browser.texts("#shares button").get(0)).startsWith("Receipt.render");
    assertThat(browser.all("#ages .bars")).hasSizeGreaterThan(1);
    assertThat(browser.all("#sites polyline")).isNotEmpty();
    assertThat(browser.one("#tuning").getText())
        .contains("recorded 48 MB", "For throughput", "Fix in code");
  }

  @Test
  void sitesAreSortedFilteredAndOpened() {
    browser.open(page(recording));
    assertThat(firstSite().getText()).startsWith("Carts.open");
    browser.button("#sites th", "allocated").click();
    assertThat(firstSite().getText()).startsWith("Receipt.render");

    browser.one("#filter").sendKeys(" CARTS.open ");
    firstSite().click();
    assertThat(browser.one("#detail").getText())
        .contains("dies in old", "at most", "OrderService.tick");
    browser.button("#detail", "Close").click();
    assertThat(browser.one("#detail").isDisplayed()).isFalse();
  }

  @Test
  void theFlameGraphSwitchesAndZooms() {
    browser.open(page(recording));
    int full = browser.button("#flame", "all").getSize().width;
    assertThat(browser.button("#flame", "Carts.open").getSize().width).isGreaterThan(full / 2);

    browser.button("#weights", "allocated").click();
    assertThat(browser.button("#flame", "Receipt.render").getSize().width)
        .isGreaterThan(full * 4 / 5);
    browser.button("#flame", "Carts.open").click();
    assertThat(browser.button("#flame", "Carts.open").getSize().width).isGreaterThan(full - 3);
  }

  /** Leaves screenshots beside the recording, for a person to look at. */
  @Test
  void itFitsWideAndNarrowScreensInBothColourSchemes() throws IOException {
    browser.open(page(recording));
    for (int width : List.of(1200, 380)) {
      for (Map.Entry<String, String> scheme :
          Map.of("light", "255, 255, 255", "dark", "20, 23, 28").entrySet()) {
        browser.show(width, scheme.getKey());
        browser.screenshot(recording.resolveSibling(scheme.getKey() + "-" + width + ".png"));

        assertThat(browser.script("return document.documentElement.scrollWidth <= innerWidth"))
            .isEqualTo(true);
        assertThat(browser.one("body").getCssValue("background-color")).contains(scheme.getValue());
      }
    }
  }

  @Test
  void namesStayText() throws IOException {
    Path hostile = recording.resolveSibling("hostile");
    Files.writeString(
        hostile, Files.readString(recording).replaceAll("Carts|OrderService|Receipt", HOSTILE));
    browser.open(page(hostile));
    firstSite().click();

    assertThat(browser.one("#detail").getText()).contains(HOSTILE);
    assertThat(browser.one("#verdict").getText()).contains(HOSTILE + ".render");
    assertThat(browser.one("#program").getText()).contains(HOSTILE);
    assertThat(browser.all("img")).isEmpty();
  }

  @Test
  void aRunWithNoCollectionSaysSo() {
    Run run = Jvm.on(Jdk.current()).flags("-Xmn512m").agent().run(Echo.class).succeeded();
    browser.open(page(run.recording()));

    assertThat(browser.one("#verdict").getText()).contains("No collection ran");
  }

  private WebElement firstSite() {
    return browser.one("#sites tbody").findElement(By.tagName("button"));
  }

  private static Path page(Path recording) {
    Path page = Path.of(recording + ".html");
    Tenure.run(recording.getParent(), "report", recording, "-f", page, "--force").succeeded();
    return page;
  }
}

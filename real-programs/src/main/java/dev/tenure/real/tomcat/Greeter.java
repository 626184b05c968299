package dev.tenure.real.tomcat;

import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;

/** Keeps many objects of its own class, so that every deployment has some that are sampled. */
public final class Greeter extends HttpServlet {
  private static final Greeter[] kept = new Greeter[20_000];
  private static int greetings;

  @Override
  protected void doGet(HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    for (int i = 0; i < kept.length; i++) {
      kept[i] = new Greeter();
    }
    response.getWriter().print("greeting " + ++greetings + " of " + kept.length);
  }
}

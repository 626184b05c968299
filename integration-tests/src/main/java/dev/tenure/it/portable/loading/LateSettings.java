package dev.tenure.it.portable.loading;

import java.io.File;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.nio.channels.DatagramChannel;
import java.security.SecureRandom;
import java.security.Security;
import java.util.TimeZone;
import java.util.concurrent.ForkJoinPool;

/** Sets what the JDK reads only once, and prints what came of it. */
public final class LateSettings {
  private LateSettings() {}

  public static void main(String[] args) throws IOException, ReflectiveOperationException {
    System.setProperty("java.io.tmpdir", ".");
    System.setProperty("java.security.egd", "file:/dev/./urandom");
    System.setProperty("user.timezone", "Asia/Tokyo");
    System.setProperty("java.util.concurrent.ForkJoinPool.common.parallelism", "7");
    Security.setProperty("networkaddress.cache.ttl", "7");

    System.setProperty("java.net.preferIPv4Stack", "true");
    try {
      DatagramChannel.open(StandardProtocolFamily.INET6).close();
      System.out.println("IPv6");
    } catch (UnsupportedOperationException e) {
      System.out.println("IPv4 alone");
    }
    File file = File.createTempFile("late", "");
    System.out.println(file.getParent() + " " + file.delete());
    System.out.println(new SecureRandom().getAlgorithm());
    System.out.println(TimeZone.getDefault().getID());
    System.out.println(ForkJoinPool.getCommonPoolParallelism());
    System.out.println(
        Class.forName("sun.net.InetAddressCachePolicy").getMethod("get").invoke(null));
  }
}

package dev.tenure.it.portable.loading;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.StandardProtocolFamily;
import java.nio.channels.DatagramChannel;
import java.nio.charset.StandardCharsets;
import java.security.SecureRandom;
import java.security.Security;
import java.util.TimeZone;
import java.util.concurrent.ForkJoinPool;

/** Sets what the JDK reads only once, and prints what came of it. */
public final class LateSettings {
  private LateSettings() {}

  public static void main(String[] args) throws IOException, ReflectiveOperationException {
    try (OutputStream out = new FileOutputStream("own.security")) {
      out.write("keystore.type=own".getBytes(StandardCharsets.ISO_8859_1));
    }
    System.setProperty("java.security.properties", "own.security");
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
    System.out.println("keystore " + Security.getProperty("keystore.type"));
    System.out.println(TimeZone.getDefault().getID());
    System.out.println(ForkJoinPool.getCommonPoolParallelism());
    System.out.println(
        Class.forName("sun.net.InetAddressCachePolicy").getMethod("get").invoke(null));
  }
}

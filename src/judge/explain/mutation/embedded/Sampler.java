package gridmax_;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;

/** Counts where a solution spends its time, from its first statement on. See profile.cpp. */
public final class Sampler extends Thread {
  public static final AtomicInteger line = new AtomicInteger();

  static {
    Thread sampler = new Sampler();
    sampler.setDaemon(true);
    sampler.start();
  }

  @Override
  public void run() {
    Map<Integer, Integer> samples = new TreeMap<>();
    try {
      int milliseconds = Integer.parseInt(Files.readAllLines(Paths.get(".time")).get(0));
      for (; milliseconds > 0; milliseconds -= 4) {
        LockSupport.parkNanos(4_000_000);
        samples.merge(line.get(), 1, Integer::sum);
      }
    } catch (IOException error) {
      return;
    }
    System.err.println("\n@gridmax " + samples.toString().replaceAll("[^0-9]+", " "));
    Runtime.getRuntime().halt(0);
  }
}

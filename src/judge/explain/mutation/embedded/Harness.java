package gridmax_;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** Runs a Java solution once for each job, with its classes loaded anew. See harness.hpp. */
public final class Harness {
  private static final int FINISHED = 0;
  private static final int CRASHED = 1;
  private static final int OVER_BUDGET = 2;

  private static final BitSet activeSites = new BitSet();
  private static final BitSet activeEdits = new BitSet();
  private static long steps;
  private static long mostSteps;
  private static volatile int ending;

  private static final class End extends Error {
    End(int how) {
      super(null, null, false, false);
      ending = how;
    }
  }

  public static boolean at(int site) {
    if (++steps > mostSteps) throw new End(OVER_BUDGET);
    return activeSites.get(site);
  }

  public static boolean is(int edit) {
    return activeEdits.get(edit);
  }

  /** Makes a statement of an expression. */
  public static void use(Object value) {}

  public static void exit(int status) {
    throw new End(status == 0 ? FINISHED : CRASHED);
  }

  private static final class FreshLoader extends ClassLoader {
    private static final Map<String, byte[]> files = new HashMap<>();

    FreshLoader() {
      super(getSystemClassLoader().getParent());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      if (name.equals(Harness.class.getName())) return Harness.class;
      try {
        if (!files.containsKey(name)) {
          String file = name.replace('.', '/') + ".class";
          files.put(name, Files.readAllBytes(Paths.get(System.getProperty("java.class.path"), file)));
        }
        return defineClass(name, files.get(name), 0, files.get(name).length);
      } catch (IOException error) {
        throw new ClassNotFoundException(name, error);
      }
    }
  }

  private static final class CappedOutput extends ByteArrayOutputStream {
    private final int most;

    CappedOutput(int most) {
      this.most = most;
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
      if (count + length > most) throw new End(OVER_BUDGET);
      super.write(bytes, offset, length);
    }
  }

  private static void runSolution(String mainClass) {
    try {
      Method main = new FreshLoader().loadClass(mainClass).getDeclaredMethod("main", String[].class);
      main.setAccessible(true);
      main.invoke(null, (Object) new String[0]);
    } catch (InvocationTargetException error) {
      if (!(error.getCause() instanceof End)) ending = CRASHED;
    } catch (ReflectiveOperationException | Error error) {
      if (!(error instanceof End)) ending = CRASHED;
    }
  }

  private static byte[] decode(String hex) {
    byte[] bytes = new byte[hex.length() / 2];
    for (int at = 0; at < 2 * bytes.length; at++) {
      bytes[at / 2] = (byte) (bytes[at / 2] << 4 | Character.digit(hex.charAt(at + 1), 16));
    }
    return bytes;
  }

  private static void choose(String variant) {
    activeSites.clear();
    activeEdits.clear();
    String[] numbers = variant.split(" ");
    for (int at = 0; at + 1 < numbers.length; at += 2) {
      activeSites.set(Integer.parseInt(numbers[at]));
      activeEdits.set(Integer.parseInt(numbers[at + 1]));
    }
  }

  public static void main(String[] arguments) throws Exception {
    BufferedReader request = new BufferedReader(new InputStreamReader(System.in));
    PrintStream replies = System.out;
    byte[] input = {};
    for (String line; (line = request.readLine()) != null; ) {
      String[] fields = line.split(" ");
      mostSteps = fields[1].equals("0") ? Long.MAX_VALUE : Long.parseLong(fields[1]);
      if (!fields[3].equals("-")) choose(new String(decode(fields[3])));
      if (!fields[4].equals("-")) input = decode(fields[4]);
      CappedOutput output = new CappedOutput(Integer.parseInt(fields[2]));
      System.setIn(new ByteArrayInputStream(input));
      System.setOut(new PrintStream(output, true));
      System.setErr(new PrintStream(new ByteArrayOutputStream()));
      steps = 0;
      ending = FINISHED;

      long start = System.nanoTime();
      Thread solution = new Thread(null, () -> runSolution(arguments[0]), "main", 32 << 20);
      solution.start();
      solution.join(500 + Long.parseLong(fields[0]) / 1000);
      boolean hangs = solution.isAlive();
      StringBuilder reply = new StringBuilder("\n@gridmax ").append(hangs ? OVER_BUDGET : ending);
      reply.append(' ').append((System.nanoTime() - start) / 1000).append(' ').append(steps).append(" x");
      for (byte one : output.toByteArray()) {
        reply.append(Character.forDigit(one >> 4 & 15, 16)).append(Character.forDigit(one & 15, 16));
      }
      replies.println(reply);
      if (hangs) break; // a thread cannot be stopped, so the rest are left to another JVM
    }
    Runtime.getRuntime().halt(0);
  }
}

import java.io.ByteArrayOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import javax.tools.ToolProvider;

/**
 * A compiler that stays up. See resident.hpp. A request is javac's arguments, one on a line, and a
 * reply is its status as one digit, and then its messages.
 */
public final class Javac {
  private static final long MOST_IDLE_MILLISECONDS = 20_000;

  private static boolean comes(Path file) throws InterruptedException {
    long end = System.currentTimeMillis() + MOST_IDLE_MILLISECONDS;
    while (!file.toFile().exists() && System.currentTimeMillis() < end) Thread.sleep(8);
    return file.toFile().exists();
  }

  public static void main(String[] unused) throws Exception {
    for (int number = 0; comes(Paths.get(number + ".asked")); number++) {
      String[] arguments = Files.readAllLines(Paths.get(number + ".request")).toArray(new String[0]);
      ByteArrayOutputStream messages = new ByteArrayOutputStream();
      int status = ToolProvider.getSystemJavaCompiler().run(null, messages, messages, arguments);
      Files.write(Paths.get(number + ".reply"), (status + messages.toString()).getBytes("UTF-8"));
      Files.createFile(Paths.get(number + ".done"));
    }
  }
}

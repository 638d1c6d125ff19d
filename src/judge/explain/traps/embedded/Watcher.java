package gridmax_;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.HashSet;
import java.util.Set;

/** Tells when a solution falls into a trap, or undoes it. See watched_traps.cpp. */
public final class Watcher {
  /** For a reference, whose run then ends at its first overflow, but for shifts and hashes. */
  private static final boolean IS_STRICT = false;

  private static final int STATUS_OF_OVERFLOW = 86; // as oracle.cpp has it
  private static final String UNDONE = undone();
  private static final Set<Integer> told = new HashSet<>();

  public static int operate(int watch, String sign, int a, int b) {
    long result = operate(watch, sign, (long) a, (long) b);
    if (result != (int) result) overflows(watch, a + " " + sign + " " + b, "int");
    return (int) result;
  }

  public static long operate(int watch, String sign, long a, long b) {
    if (sign.equals("%")) {
      boolean isUndone = a % b < 0 && b > 0 && happens(watch, 0, a + " % " + b + "\t" + a % b);
      return isUndone ? a % b + b : a % b;
    }
    char kind = sign.charAt(0);
    try {
      return kind == '*'
          ? Math.multiplyExact(a, b)
          : kind == '+' ? Math.addExact(a, b) : Math.subtractExact(a, b);
    } catch (ArithmeticException overflow) {
      overflows(watch, a + " " + sign + " " + b, "long");
      return kind == '*' ? a * b : kind == '+' ? a + b : a - b;
    }
  }

  public static float operate(int watch, String sign, float a, float b) {
    return (float) operate(watch, sign, (double) a, (double) b);
  }

  public static double operate(int watch, String sign, double a, double b) {
    return sign.equals("+") ? a + b : sign.equals("-") ? a - b : sign.equals("*") ? a * b : a % b;
  }

  public static String operate(int watch, String sign, String a, Object b) {
    return a + b;
  }

  public static String operate(int watch, String sign, Object a, String b) {
    return a + b;
  }

  public static String operate(int watch, String sign, String a, String b) {
    return a + b;
  }

  public static int shift(int watch, String sign, int a, long b) {
    if (b > 31 || (long) a << b != a << b) overflows(watch, a + " " + sign + " " + b, "int");
    return a << b;
  }

  public static long shift(int watch, String sign, long a, long b) {
    if (b > 63 || a << b >> b != a) overflows(watch, a + " " + sign + " " + b, "long");
    return a << b;
  }

  public static double whole(int watch, double value) {
    long nearest = Math.round(value);
    double lack = Math.abs(nearest) - Math.abs(value);
    boolean isShort = lack > 0 && lack < Math.min(1e-3, 1e-12 * Math.max(Math.abs(value), 1));
    return isShort && happens(watch, 0, value + "\t" + nearest) ? nearest : value;
  }

  // The sign of pow is a comma.
  public static double real(int watch, String sign, double a, double b) {
    boolean isPower = sign.equals(",");
    double result = isPower ? Math.pow(a, b) : operate(watch, sign, a, b);
    boolean isLarge = Math.abs(result) >= 0x1p53 && Double.isFinite(result);
    if (!isLarge || a != Math.rint(a) || b != Math.rint(b)) return result;
    BigDecimal x = new BigDecimal(a);
    BigDecimal y = new BigDecimal(b);
    BigDecimal exact = isPower ? x.pow((int) b) : sign.equals("*") ? x.multiply(y) : x.subtract(y);
    if (exact.compareTo(new BigDecimal(result)) == 0) return result;
    String form = isPower ? "Math.pow(%s%s %s)\t%s" : "%s %s %s\t%s";
    String values = String.format(form, spelled(a), sign, spelled(b), spelled(result));
    return happens(watch, 0, values) ? Math.nextAfter(result, 0) : result;
  }

  private static String spelled(double whole) {
    return Math.abs(whole) < 9e18 ? Long.toString((long) whole) : Double.toString(whole);
  }

  // The right side of `a += b`, which casts its result to the type of `a`.
  public static int operand(int watch, String sign, int a, int b) {
    operate(watch, sign, a, b);
    return b;
  }

  public static long operand(int watch, String sign, int a, long b) {
    long result = operate(watch, sign, (long) a, b);
    if (result != (int) result) overflows(watch, a + " " + sign + " " + b, "int");
    return b;
  }

  public static long operand(int watch, String sign, long a, long b) {
    operate(watch, sign, a, b);
    return b;
  }

  public static double operand(int watch, String sign, double a, double b) {
    return b;
  }

  public static Object operand(int watch, String sign, String a, Object b) {
    return b;
  }

  public static boolean same(int watch, String sign, Object a, Object b) {
    return same(watch, sign, a, b, (a == b) == sign.equals("=="));
  }

  public static boolean same(int watch, String sign, Object a, Object b, boolean result) {
    boolean differs = result != sign.equals("==") && a != null && a.equals(b);
    String shown = a instanceof String ? "\"" + a + "\"" : a instanceof Number ? "" + a : "?";
    return differs && happens(watch, 0, shown) ? !result : result;
  }

  public static void caught(int watch, Throwable error) {
    String file = new Throwable().getStackTrace()[1].getFileName();
    int line = 0;
    for (StackTraceElement frame : error.getStackTrace()) {
      if (line == 0 && file.equals(frame.getFileName())) line = frame.getLineNumber();
    }
    happens(watch, line, error.getClass().getSimpleName());
  }

  private static String undone() {
    try {
      return new String(Files.readAllBytes(Paths.get(".undone")));
    } catch (IOException error) {
      return "";
    }
  }

  private static void overflows(int watch, String sum, String type) {
    if (IS_STRICT && told.add(watch) && !sum.contains("<<") && !wrapsOnPurpose()) {
      System.err.println(type + " overflow: " + sum);
      Runtime.getRuntime().halt(STATUS_OF_OVERFLOW);
    }
    happens(watch, 0, sum + "\t" + type);
  }

  private static boolean wrapsOnPurpose() {
    for (StackTraceElement frame : new Throwable().getStackTrace()) {
      if (frame.getMethodName().toLowerCase().contains("hash")) return true;
    }
    return false;
  }

  // Returns whether to undo it.
  private static boolean happens(int watch, int line, String values) {
    if (!IS_STRICT && told.add(watch)) System.err.println("\n@trap " + watch + " " + line + "\t" + values);
    return UNDONE.contains("," + watch + ",");
  }
}

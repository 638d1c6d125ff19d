package gridmax_;

import java.io.Flushable;
import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.Map;

/** Prints the steps of an instrumented solution among its output. See recording.cpp. */
public final class Tracer {
  private static final long RESUME_AT = 987654321;
  private static final long PAUSE_AT = 998877665;
  private static final int MOST_LETTERS = 160;

  private static final byte[] hits = new byte[1 << 15];
  private static long count = -1;
  private static long testsLeft = Integer.getInteger("gridmax.edit", 0); // the harness sets it
  private static int depth = 0;
  private static boolean isOn = true;

  public static boolean step(int probe) {
    if (RESUME_AT == -1) return isOn = hits[probe] < 2 && ++hits[probe] > 0 && !emit("C" + probe);
    ++count;
    isOn = count < 2000 || (count >= RESUME_AT && count < PAUSE_AT);
    if (!isOn && count % 1000 == 0) emit("T" + count);
    return isOn && emit("S" + probe + " " + depth);
  }

  public static boolean after(int probe) {
    return isOn && emit("A" + probe + " " + depth);
  }

  public static boolean show(Object value) {
    StringBuilder text = new StringBuilder("V");
    try {
      // What a statement gives to a writer is its output.
      if (value instanceof Flushable) ((Flushable) value).flush();
      spell(value, text);
    } catch (IOException | IllegalAccessException error) {
      return emit("V?");
    }
    return emit(
        text.length() > MOST_LETTERS ? text.substring(0, MOST_LETTERS) + "..." : text.toString());
  }

  public static boolean end(boolean wasOn) {
    return true;
  }

  public static boolean test(int probe, boolean holds) {
    return --testsLeft == 0 && emit("F" + probe) ? !holds : holds;
  }

  public static void enter() {
    ++depth;
  }

  public static void leave() {
    --depth;
  }

  private static boolean emit(String event) {
    System.out.print("\036" + event + "\037");
    System.out.flush();
    return true;
  }

  private static void spell(Object value, StringBuilder text) throws IllegalAccessException {
    if (text.length() > MOST_LETTERS) return;
    if (value == null || value instanceof Number || value instanceof Boolean) {
      text.append(value);
    } else if (value instanceof CharSequence) {
      quote((CharSequence) value, '"', text);
    } else if (value instanceof Character) {
      quote(value.toString(), '\'', text);
    } else if (value.getClass().isArray()) {
      text.append('[');
      for (int at = 0; at < Array.getLength(value) && text.length() <= MOST_LETTERS; ++at)
        spell(Array.get(value, at), separated(text));
      text.append(']');
    } else if (value instanceof Collection || value instanceof Map) {
      boolean isMap = value instanceof Map;
      text.append(isMap ? '{' : '[');
      for (Object item : isMap ? ((Map<?, ?>) value).entrySet() : (Collection<?>) value) {
        if (text.length() > MOST_LETTERS) break;
        spell(item, separated(text));
      }
      text.append(isMap ? '}' : ']');
    } else if (value instanceof Map.Entry) {
      spell(((Map.Entry<?, ?>) value).getKey(), text);
      spell(((Map.Entry<?, ?>) value).getValue(), text.append('='));
    } else if (value.getClass().getClassLoader() == Tracer.class.getClassLoader()) {
      spellFields(value, text);
    } else {
      text.append('?');
    }
  }

  // A class's own toString() would run steps of its own.
  private static void spellFields(Object value, StringBuilder text) throws IllegalAccessException {
    text.append('{');
    for (Field field : value.getClass().getDeclaredFields()) {
      if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
      field.setAccessible(true);
      spell(field.get(value), separated(text).append(field.getName()).append('='));
    }
    text.append('}');
  }

  private static StringBuilder separated(StringBuilder text) {
    return "[{".indexOf(text.charAt(text.length() - 1)) < 0 ? text.append(", ") : text;
  }

  private static void quote(CharSequence letters, char mark, StringBuilder text) {
    text.append(mark);
    for (int at = 0; at < Math.min(letters.length(), MOST_LETTERS); ++at) {
      char letter = letters.charAt(at);
      if (letter >= ' ' && letter <= '~') text.append(letter);
      else text.append(letter == '\n' ? "\\n" : String.format("\\u%04x", (int) letter));
    }
    text.append(mark);
  }
}

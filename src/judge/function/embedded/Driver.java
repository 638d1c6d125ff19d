/**
 * Calls a Java method with the values on standard input. See driver.hpp. It follows the solution in
 * one file, so it imports nothing.
 */
final class GridmaxDriver {
  private static final int[] ORDER = {/* order */};
  private static String text;
  private static int at;

  private static char next() {
    while (" \t,".indexOf(text.charAt(at)) >= 0) at++;
    return text.charAt(at);
  }

  private static java.lang.Object read(java.lang.reflect.Type type) {
    if (next() == '[') return readList(type);
    StringBuilder word = new StringBuilder();
    if (next() == '"') {
      for (at++; text.charAt(at) != '"'; at++) {
        boolean isEscaped = text.charAt(at) == '\\';
        char letter = text.charAt(isEscaped ? ++at : at);
        word.append(!isEscaped ? letter : letter == 'n' ? '\n' : letter == 't' ? '\t' : letter);
      }
      at++;
      return type == char.class || type == java.lang.Character.class ? (java.lang.Object) word.charAt(0) : word.toString();
    }
    while (",] ".indexOf(text.charAt(at)) < 0) word.append(text.charAt(at++));
    String value = word.toString();
    if (type == boolean.class || type == Boolean.class) return value.equals("true") || value.equals("1");
    if (type == double.class || type == Double.class) return Double.valueOf(value);
    if (type == float.class || type == Float.class) return Float.valueOf(value);
    long whole = Long.parseLong(value);
    return type == long.class || type == Long.class ? (java.lang.Object) whole : (java.lang.Object) (int) whole;
  }

  private static java.lang.Object readList(java.lang.reflect.Type type) {
    java.lang.Class<?> component = type instanceof java.lang.Class ? ((java.lang.Class<?>) type).getComponentType() : null;
    java.lang.reflect.Type inner =
        component != null
            ? component
            : ((java.lang.reflect.ParameterizedType) type).getActualTypeArguments()[0];
    java.util.ArrayList<java.lang.Object> items = new java.util.ArrayList<>();
    for (at++; next() != ']'; ) items.add(read(inner));
    at++;
    if (component == null) return items;
    java.lang.Object array = java.lang.reflect.Array.newInstance(component, items.size());
    for (int place = 0; place < items.size(); place++)
      java.lang.reflect.Array.set(array, place, items.get(place));
    return array;
  }

  private static void write(java.lang.Object value, StringBuilder out) {
    if (value == null || value instanceof java.lang.Number || value instanceof Boolean) {
      out.append(value);
    } else if (value instanceof java.util.Collection) {
      write(((java.util.Collection<?>) value).toArray(), out);
    } else if (value.getClass().isArray()) {
      out.append('[');
      for (int place = 0; place < java.lang.reflect.Array.getLength(value); place++)
        write(java.lang.reflect.Array.get(value, place), out.append(place > 0 ? "," : ""));
      out.append(']');
    } else {
      out.append('"');
      for (char letter : value.toString().toCharArray()) {
        if (letter < ' ') out.append(String.format("\\u%04x", (int) letter));
        else out.append(letter == '"' || letter == '\\' ? "\\" : "").append(letter);
      }
      out.append('"');
    }
  }

  public static void main(String[] unused) throws Throwable {
    java.io.PrintStream output = System.out;
    java.io.BufferedReader input =
        new java.io.BufferedReader(new java.io.InputStreamReader(System.in, "UTF-8"));
    java.util.List<String> lines = new java.util.ArrayList<>();
    for (String line; (line = input.readLine()) != null; ) lines.add(line);
    java.lang.reflect.Method method = null;
    for (java.lang.reflect.Method one : Solution.class.getDeclaredMethods()) {
      boolean fits = one.getName().equals("@name") && one.getParameterCount() == ORDER.length;
      if (fits && (method == null || java.lang.reflect.Modifier.isPublic(one.getModifiers())))
        method = one;
    }
    if (method == null) throw new NoSuchMethodException("Solution.@name");
    java.lang.Object[] values = new java.lang.Object[ORDER.length];
    for (int place = 0; place < values.length; place++) {
      text = lines.get(ORDER[place]) + " ";
      at = 0;
      values[place] = read(method.getGenericParameterTypes()[place]);
    }
    StringBuilder out = new StringBuilder("\035");
    method.setAccessible(true);
    try {
      write(method.invoke(new Solution(), values), out);
    } catch (java.lang.reflect.InvocationTargetException error) {
      throw error.getCause();
    }
    output.write(out.append('\035').toString().getBytes("UTF-8"));
    output.flush();
  }
}

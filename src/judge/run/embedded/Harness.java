package gridmax_;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Runs a Java solution once for each job, with its classes loaded anew. See harness.hpp. */
public final class Harness {
  private static final int RUNNING = -1;
  private static final int FINISHED = 0;
  private static final int CRASHED = 1;
  private static final int OVER_BUDGET = 2;
  private static final long SECOND = 1_000_000_000;
  private static final long MOST_KEPT_BYTES = 200 << 20; // since real runs go on beside it

  private static final Method readln = findReadln();
  private static final ThreadMXBean clock = ManagementFactory.getThreadMXBean();
  private static final Iterable<GarbageCollectorMXBean> collectors =
      ManagementFactory.getGarbageCollectorMXBeans();
  private static final ThreadGroup group = new ThreadGroup("main"); // all of the solution's
  private static final Map<Thread, Long> times = new IdentityHashMap<>();
  private static final BitSet activeSites = new BitSet();
  private static final BitSet activeEdits = new BitSet();
  private static final Locale locale = Locale.getDefault();
  private static final Input stream = new Input();
  private static MainThread mainThread;
  private static long steps;
  private static long mostSteps;
  private static long stepsAtEnd;
  private static volatile int ending;
  private static volatile Throwable failureOfMain;
  private static volatile boolean isSpoilt;

  /** The first ending counts. After it nothing is printed, and each thread stops at its next site. */
  private static synchronized void end(int how) {
    if (ending != RUNNING) return;
    stepsAtEnd = steps;
    mostSteps = -1;
    ending = how;
  }

  private static final class End extends Error {
    End(int how) {
      super(null, null, false, false);
      noteTime(Thread.currentThread());
      end(how);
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
    private static String folder;

    FreshLoader() {
      super(getSystemClassLoader().getParent());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      if (name.equals(Harness.class.getName())) return Harness.class;
      try {
        if (!files.containsKey(name)) {
          String file = name.replace('.', '/') + ".class";
          files.put(name, Files.readAllBytes(Paths.get(folder, file)));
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
      if (ending != RUNNING || count + length > most) throw new End(OVER_BUDGET);
      super.write(bytes, offset, length);
    }

    @Override
    public void write(int one) {
      write(new byte[] {(byte) one}, 0, 1);
    }
  }

  /** One stream serves every job, since Java 25's IO.readln keeps the first that it reads. */
  private static final class Input extends ByteArrayInputStream {
    Input() {
      super(new byte[0]);
    }

    void refill(byte[] bytes) throws ReflectiveOperationException {
      System.setIn(this);
      pos = count;
      while (readln != null && readln.invoke(null) != null) {} // what it had read ahead
      buf = bytes;
      pos = mark = 0;
      count = bytes.length;
    }
  }

  /** Null before Java 25. */
  private static Method findReadln() {
    try {
      return Class.forName("java.lang.IO").getMethod("readln");
    } catch (ReflectiveOperationException error) {
      return null;
    }
  }

  /** From Java 25 on, it need not be public or static, nor take arguments. */
  private static Method findMain(Class<?> type) throws NoSuchMethodException {
    if (readln == null) return type.getMethod("main", String[].class);
    for (Class<?>[] parameters : new Class<?>[][] {{String[].class}, {}}) {
      for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
        for (Method one : owner == type ? type.getMethods() : new Method[0]) {
          if (isMain(one, parameters)) return one; // perhaps an interface's
        }
        for (Method one : owner.getDeclaredMethods()) {
          if (isMain(one, parameters)) return one;
        }
      }
    }
    throw new NoSuchMethodException("main");
  }

  private static boolean isMain(Method method, Class<?>[] parameters) {
    return method.getName().equals("main")
        && method.getReturnType() == void.class
        && !Modifier.isPrivate(method.getModifiers())
        && Arrays.equals(method.getParameterTypes(), parameters);
  }

  private static void runSolution(String mainClass) {
    try {
      Class<?> type = new FreshLoader().loadClass(mainClass);
      Method main = findMain(type);
      main.setAccessible(true);
      Object instance = null;
      if (readln != null && !Modifier.isStatic(main.getModifiers())) {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        instance = constructor.newInstance();
      }
      main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
    } catch (Throwable error) {
      if (error.getCause() instanceof NoClassDefFoundError) isSpoilt = true; // it may be Java's own
      failureOfMain = error; // of all threads, only this one's exception sets a JVM's status
    } finally {
      noteTime(Thread.currentThread());
    }
  }

  /** Starting a thread takes longer than most jobs, so it stays, unless others may wait for its end. */
  private static final class MainThread extends Thread {
    private final Semaphore jobs = new Semaphore(0);
    private final Semaphore ends = new Semaphore(0);
    private volatile String mainClass; // null between jobs
    private volatile long timeBefore;
    private volatile boolean hasRetired;

    MainThread() {
      super(group, null, "main", 32 << 20);
    }

    void begin(String mainClass) {
      timeBefore = Math.max(clock.getThreadCpuTime(getId()), 0);
      this.mainClass = mainClass;
      ends.drainPermits();
      jobs.release();
    }

    @Override
    public void run() {
      try {
        while (true) {
          jobs.acquireUninterruptibly();
          runSolution(mainClass);
          if (group.activeCount() > 1 || isInterrupted() || !getName().equals("main")) return;
          mainClass = null;
          ends.release();
        }
      } finally {
        hasRetired = true;
        ends.release();
      }
    }
  }

  private static void join(Thread thread, int milliseconds) throws InterruptedException {
    if (thread == mainThread) mainThread.ends.tryAcquire(milliseconds, TimeUnit.MILLISECONDS);
    else thread.join(milliseconds);
  }

  private static void noteTime(Thread thread) {
    long nanoseconds = clock.getThreadCpuTime(thread.getId());
    if (thread == mainThread) nanoseconds -= mainThread.timeBefore;
    synchronized (times) {
      if (nanoseconds > times.getOrDefault(thread, 0L)) times.put(thread, nanoseconds);
    }
  }

  private static long totalTime() {
    long total = 0;
    synchronized (times) {
      for (long nanoseconds : times.values()) total += nanoseconds;
    }
    return total;
  }

  private static long timeCollecting() {
    long milliseconds = 0;
    for (GarbageCollectorMXBean one : collectors) milliseconds += one.getCollectionTime();
    return milliseconds * (SECOND / 1000);
  }

  private static List<Thread> livingThreads() {
    boolean isMainDone = mainThread.mainClass == null;
    for (int room = 16; ; room *= 4) {
      Thread[] threads = new Thread[room];
      int count = group.enumerate(threads);
      if (count == room) continue;
      List<Thread> living = new ArrayList<>(Arrays.asList(threads).subList(0, count));
      if (isMainDone) living.remove(mainThread);
      return living;
    }
  }

  /**
   * Waits as a JVM does: for an exit, or for every thread but the daemons. Returns the nanoseconds of
   * CPU that they took. Waiting for a core costs nothing, so a busy machine gives the same reply.
   */
  private static long await(long budget) throws InterruptedException {
    long start = System.nanoTime();
    long collectedBefore = timeCollecting();
    long asleep = 0;
    for (long then = start, used = 0; ; ) {
      Thread awaited = null;
      boolean isAwake = false;
      for (Thread thread : livingThreads()) {
        noteTime(thread);
        if (!thread.isDaemon()) awaited = thread;
        isAwake |= thread.getState() == Thread.State.RUNNABLE;
      }
      long now = System.nanoTime();
      long total = totalTime();
      if (!isAwake && total == used) asleep += now - then;
      then = now;
      used = total;
      // Half a second is for loading classes. The clock is for a thread that is stuck in the system.
      if (used > budget + SECOND / 2) end(OVER_BUDGET);
      if (awaited == null) end(failureOfMain != null ? CRASHED : FINISHED);
      if (asleep > budget + 2 * SECOND || now - start > 20 * (budget + SECOND)) end(OVER_BUDGET);
      if (timeCollecting() - collectedBefore > budget + 2 * SECOND) end(OVER_BUDGET); // a full heap
      if (ending != RUNNING) return used;
      join(awaited, 2); // briefly, since a thread's time cannot be read once it has ended
    }
  }

  /** Gives the threads that are left a moment to meet their End. */
  private static boolean haveAllEnded() throws InterruptedException {
    for (int tries = 0; tries < 10; tries++) {
      List<Thread> left = livingThreads();
      if (left.isEmpty()) return true;
      join(left.get(0), 5);
    }
    return false;
  }

  private static byte[] decode(String hex) {
    byte[] bytes = new byte[hex.length() / 2];
    for (int at = 0; at < 2 * bytes.length; at++) {
      bytes[at / 2] = (byte) (bytes[at / 2] << 4 | Character.digit(hex.charAt(at + 1), 16));
    }
    return bytes;
  }

  private static void encode(byte[] bytes, StringBuilder hex) {
    for (byte one : bytes) {
      hex.append(Character.forDigit(one >> 4 & 15, 16)).append(Character.forDigit(one & 15, 16));
    }
  }

  /** None for an Error, such as a full stack, which may come of being run here. */
  private static byte[] traceOfException() throws IOException {
    ByteArrayOutputStream trace = new ByteArrayOutputStream();
    Throwable thrown = failureOfMain instanceof InvocationTargetException ? failureOfMain.getCause() : null;
    if (thrown instanceof Exception) thrown.printStackTrace(new PrintStream(trace, true, "UTF-8"));
    return trace.toByteArray();
  }

  private static void choose(String variant) {
    activeSites.clear();
    activeEdits.clear();
    String[] numbers = variant.split(" ");
    for (int at = 0; at + 1 < numbers.length; at += 2) {
      activeSites.set(Integer.parseInt(numbers[at]));
      activeEdits.set(Integer.parseInt(numbers[at + 1]));
      System.setProperty("gridmax.edit", numbers[at + 1]);
    }
  }

  /** Returns whether this JVM is fit for more. */
  private static boolean serve(BufferedReader request, PrintStream replies) throws Exception {
    FreshLoader.files.clear();
    FreshLoader.folder = request.readLine();
    String mainClass = request.readLine();
    byte[] input = {};
    for (String line; (line = request.readLine()) != null; ) {
      String[] fields = line.split(" ");
      mostSteps = fields[1].equals("0") ? Long.MAX_VALUE : Long.parseLong(fields[1]);
      if (!fields[3].equals("-")) choose(new String(decode(fields[3])));
      if (!fields[4].equals("-")) input = decode(fields[4]);
      CappedOutput output = new CappedOutput(Integer.parseInt(fields[2]));
      stream.refill(input);
      System.setOut(new PrintStream(output, true));
      System.setErr(new PrintStream(new ByteArrayOutputStream()));
      Thread.setDefaultUncaughtExceptionHandler(null);
      Locale.setDefault(locale);
      times.clear();
      steps = 0;
      failureOfMain = null;
      ending = RUNNING;

      if (mainThread == null || mainThread.hasRetired) (mainThread = new MainThread()).start();
      mainThread.begin(mainClass);
      long used = await(1000 * Math.min(Long.parseLong(fields[0]), 1L << 40));
      StringBuilder reply = new StringBuilder("@gridmax ").append(ending);
      reply.append(' ').append(used / 1000).append(' ').append(stepsAtEnd).append(" x");
      encode(output.toByteArray(), reply);
      if (ending == CRASHED && activeSites.isEmpty()) encode(traceOfException(), reply.append(" x"));
      replies.print(reply.append('\n'));
      // A thread cannot be stopped, so the rest are left to another JVM.
      if (!haveAllEnded() || isSpoilt) return false;
    }
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory() < MOST_KEPT_BYTES;
  }

  private static boolean comes(File file) throws InterruptedException {
    long start = System.nanoTime();
    for (long idle = 0; !file.exists() && idle < 10 * SECOND; idle = System.nanoTime() - start) {
      Thread.sleep(idle < SECOND / 10 ? 1 : 8); // requests come in bursts
    }
    return file.exists();
  }

  /** It stays up between requests. See host/process/resident.hpp. */
  public static void main(String[] unused) throws Exception {
    int status = 1;
    try {
      for (int number = 0; comes(new File(number + ".asked")); number++) {
        try (BufferedReader request = Files.newBufferedReader(Paths.get(number + ".request"));
            PrintStream replies = new PrintStream(new FileOutputStream(number + ".reply"))) {
          if (!serve(request, replies)) break;
        }
        Files.createFile(Paths.get(number + ".done"));
      }
      status = 0;
    } finally {
      Runtime.getRuntime().halt(status); // whatever threads are left
    }
  }
}

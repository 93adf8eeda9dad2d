package org.mlir4j.jvm.code;

import static java.util.Objects.requireNonNull;

import java.lang.classfile.Attributes;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassHierarchyResolver.ClassHierarchyInfo;
import java.lang.classfile.CodeBuilder;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.location.Location;
import org.mlir4j.ir.location.UnknownLocation;
import org.mlir4j.runtime.Fault;

/**
 * The classes of one program, and their loader. Each routine has a class of its own, so no constant
 * pool fills up.
 */
public final class Classes extends ClassLoader implements Function<String, Object> {
  /** The JIT never compiles a method with more bytes of code than this. */
  public static final int LARGEST_COMPILED = 8000;

  /**
   * Variables of different classes meet only where both are dead, so any two may merge to Object.
   */
  private final ClassFile format =
      ClassFile.of(
          ClassFile.ClassHierarchyResolverOption.of(type ->
              ClassHierarchyInfo.ofClass(
                  type.equals(ConstantDescs.CD_Object) ? null : ConstantDescs.CD_Object)));

  private final Map<String, byte[]> files = new ConcurrentHashMap<>();
  private final Map<String, Unit> units = new ConcurrentHashMap<>();
  private final Deque<String> unloaded = new ArrayDeque<>();
  private final String prefix;
  private final @Nullable Expr source;
  private final Map<List<Class<?>>, Tuple> tuples = new HashMap<>();
  private final Deque<Runnable> pending = new ArrayDeque<>();
  private int named;

  /** Classes that run in this JVM. */
  public Classes() {
    this("", null);
  }

  /**
   * Classes whose names start alike, and that get their objects from a {@link Function}; by
   * default, their loader.
   */
  public Classes(String prefix, @Nullable Expr source) {
    super("mlir4j-program", Classes.class.getClassLoader());
    this.prefix = prefix;
    this.source = source;
  }

  static String binaryName(ClassDesc name) {
    return name.packageName().isEmpty()
        ? name.displayName()
        : name.packageName() + "." + name.displayName();
  }

  /** Gives a class a public constructor that does nothing. */
  public static void addConstructor(ClassBuilder builder) {
    builder.withMethodBody(
        ConstantDescs.INIT_NAME,
        ConstantDescs.MTD_void,
        ClassFile.ACC_PUBLIC,
        out ->
            out.aload(0)
                .invokespecial(
                    ConstantDescs.CD_Object, ConstantDescs.INIT_NAME, ConstantDescs.MTD_void)
                .return_());
  }

  /** A new class name that a profile can be read by. */
  ClassDesc name(String hint) {
    StringBuilder name = new StringBuilder(prefix);
    for (int i = 0; i < Math.min(hint.length(), 80); i++) {
      name.append(Character.isLetterOrDigit(hint.charAt(i)) ? hint.charAt(i) : '_');
    }
    return ClassDesc.of(name + "$" + named++);
  }

  /** How routines with these parameters and results are called. */
  public Convention convention(List<Class<?>> parameters, List<Class<?>> results) {
    return new Convention(
        this, parameters, results, parameters.size() > Convention.MOST_PARAMETERS);
  }

  /** The same as Java methods have it, with no tuple however many parameters there are. */
  public Convention flatConvention(List<Class<?>> parameters, List<Class<?>> results) {
    return new Convention(this, parameters, results, false);
  }

  Tuple tuple(List<Class<?>> types) {
    return tuples.computeIfAbsent(types, _ -> new Tuple(this, types, null));
  }

  /** Writes the code of a routine, given its parameters. */
  public interface Body {
    void write(Code code, List<Expr> parameters);
  }

  /** A routine that can be called at once. Its body is written by {@link #write()}. */
  public Routine routine(String hint, Location location, Convention convention, Body body) {
    return routine(hint, location, convention, body, null);
  }

  /** A routine with a second body, which is taken if the first turns out too large for the JIT. */
  public Routine routine(
      String hint, Location location, Convention convention, Body body, @Nullable Body smaller) {
    Routine routine = new Routine(name(hint), convention);
    pending.add(() -> {
      byte[] file = write(routine, location, body);
      if (smaller != null
          && file.length > LARGEST_COMPILED
          && codeLength(file) > LARGEST_COMPILED) {
        write(routine, location, smaller);
      }
    });
    return routine;
  }

  /** Puts off work, which may ask for more routines, until {@link #finish}. */
  public void later(Runnable work) {
    pending.add(work);
  }

  private byte[] write(Routine routine, Location location, Body body) {
    Unit unit = new Unit(routine.owner());
    units.put(binaryName(unit.name()), unit);
    try {
      return define(
          unit.name(),
          builder -> {
            builder.withMethodBody(
                Routine.METHOD,
                routine.convention().descriptor(),
                ClassFile.ACC_PUBLIC | ClassFile.ACC_STATIC,
                out -> {
                  Code code = new Code(out, unit);
                  code.locate(location);
                  body.write(code, routine.convention().receive(code));
                });
            unit.finish(
                builder,
                source != null
                    ? source
                    : Expr.of(Class.class, code -> code.out().ldc(unit.name()))
                        .invoke("getClassLoader")
                        .cast(Function.class));
          });
    } catch (MlirException e) {
      throw e.orAt(location);
    } catch (Fault e) {
      throw MlirException.at(location, "%s", e.getMessage());
    } catch (IllegalArgumentException e) {
      throw MlirException.at(
          location,
          "the JVM cannot hold this code in one method: %s",
          String.valueOf(e.getMessage()).lines().findFirst().orElse(""));
    }
  }

  private int codeLength(byte[] file) {
    return format
        .parse(file)
        .methods()
        .getFirst()
        .findAttribute(Attributes.code())
        .orElseThrow()
        .codeLength();
  }

  byte[] define(ClassDesc name, Consumer<ClassBuilder> members) {
    byte[] file =
        format.build(
            name,
            builder ->
                members.accept(builder.withFlags(ClassFile.ACC_PUBLIC | ClassFile.ACC_FINAL)));
    files.put(binaryName(name), file);
    unloaded.add(binaryName(name));
    return file;
  }

  /** Writes all routines. If one cannot be written, the rest are dropped. */
  public void write() {
    try {
      while (!pending.isEmpty()) {
        pending.remove().run();
      }
    } catch (RuntimeException e) {
      pending.clear();
      unloaded.clear();
      throw e;
    }
  }

  /**
   * Writes all routines, and initialises their classes now, where the stack cannot be nearly full.
   */
  public void finish() {
    write();
    while (!unloaded.isEmpty()) {
      initialize(unloaded.remove());
    }
  }

  /** Adds a public class. The function gives the means to write each method's body. */
  public void defineByHand(
      ClassDesc name, BiConsumer<ClassBuilder, Function<CodeBuilder, Code>> members) {
    define(name, builder -> members.accept(builder, out -> new Code(out, new Unit(name))));
  }

  /** The class files, by name. */
  public SortedMap<String, byte[]> files() {
    return new TreeMap<>(files);
  }

  /** For each class of a routine, the locations that its lines stand for. */
  public SortedMap<String, List<Location>> lines() {
    SortedMap<String, List<Location>> lines = new TreeMap<>();
    units.forEach((name, unit) -> lines.put(name, unit.lines()));
    return lines;
  }

  Class<?> initialize(String name) {
    try {
      return Class.forName(name, true, this);
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The bytes of code in the largest routine. */
  public int largestRoutine() {
    return units.keySet().stream()
        .mapToInt(name -> codeLength(requireNonNull(files.get(name))))
        .max()
        .orElse(0);
  }

  /** The location of the innermost generated code in a stack trace. */
  public @Nullable Location locate(Throwable thrown) {
    for (StackTraceElement frame : thrown.getStackTrace()) {
      Unit unit = units.get(frame.getClassName());
      if (unit != null && !(unit.location(frame.getLineNumber()) instanceof UnknownLocation)) {
        return unit.location(frame.getLineNumber());
      }
    }
    return null;
  }

  /** The objects that a class uses; its initialiser asks for them. */
  @Override
  public Object apply(String className) {
    return requireNonNull(units.get(className)).objects().toArray();
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    byte[] file = files.get(name);
    if (file == null) {
      return super.loadClass(name, resolve);
    }
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : defineClass(name, file, 0, file.length);
    }
  }
}

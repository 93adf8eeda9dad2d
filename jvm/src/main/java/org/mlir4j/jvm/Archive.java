package org.mlir4j.jvm;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.lang.classfile.ClassFile;
import java.lang.classfile.constantpool.PoolEntry;
import java.lang.classfile.constantpool.Utf8Entry;
import java.time.LocalDateTime;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import org.mlir4j.jvm.code.Classes;
import org.mlir4j.runtime.Printout;
import org.mlir4j.runtime.RunnerHelpers;
import org.mlir4j.runtime.Spares;
import org.mlir4j.runtime.Standalone;
import org.mlir4j.runtime.Workers;

/**
 * The jar of a program: its classes, the objects that they use, and every class of mlir4j that
 * either leads to.
 */
record Archive(Classes classes, String className, boolean runs) {
  private static final Pattern OURS = Pattern.compile("org/mlir4j/[\\w/$]+");

  /** The same program gives the same bytes. */
  private static final LocalDateTime ALWAYS = LocalDateTime.of(2000, 1, 1, 0, 0);

  void writeTo(OutputStream stream) throws IOException {
    JarOutputStream jar = new JarOutputStream(stream);
    jar.setLevel(Deflater.BEST_SPEED);
    start(jar, JarFile.MANIFEST_NAME);
    manifest().write(jar);
    Deque<String> needed = new ArrayDeque<>();
    start(jar, className.replace('.', '/') + Standalone.SUFFIX);
    writeObjects(jar, needed);
    Set<String> written = new HashSet<>();
    for (Map.Entry<String, byte[]> file : classes.files().entrySet()) {
      String name = file.getKey().replace('.', '/');
      written.add(name);
      writeClass(jar, name, file.getValue(), needed);
    }
    for (String name = needed.poll(); name != null; name = needed.poll()) {
      try (InputStream in =
          written.add(name)
              ? Archive.class.getClassLoader().getResourceAsStream(name + ".class")
              : null) {
        if (in != null) {
          writeClass(jar, name, in.readAllBytes(), needed);
        }
      }
    }
    jar.finish();
  }

  private Manifest manifest() {
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
    if (runs) {
      manifest.getMainAttributes().putValue("Main-Class", className);
      manifest.getMainAttributes().putValue("Add-Exports", "java.base/jdk.internal.module");
    }
    return manifest;
  }

  private static void start(JarOutputStream jar, String name) throws IOException {
    JarEntry entry = new JarEntry(name);
    entry.setTimeLocal(ALWAYS);
    jar.putNextEntry(entry);
  }

  private static void writeClass(
      JarOutputStream jar, String name, byte[] file, Deque<String> needed) throws IOException {
    start(jar, name + ".class");
    jar.write(file);
    for (PoolEntry entry : ClassFile.of().parse(file).constantPool()) {
      if (entry instanceof Utf8Entry text) {
        OURS.matcher(text.stringValue()).results().forEach(found -> needed.add(found.group()));
      }
    }
  }

  private void writeObjects(OutputStream jar, Deque<String> needed) throws IOException {
    Map<String, Object> objects = new TreeMap<>();
    classes.lines().keySet().forEach(name -> objects.put(name, classes.apply(name)));
    ObjectOutputStream out =
        new ObjectOutputStream(new BufferedOutputStream(jar)) {
          {
            enableReplaceObject(true);
          }

          @Override
          protected Object replaceObject(Object object) {
            return switch (object) {
              case Printout _ -> Standalone.Service.PRINTOUT;
              case Workers _ -> Standalone.Service.WORKERS;
              case Spares _ -> Standalone.Service.SPARES;
              case RunnerHelpers _ -> Standalone.Service.HELPERS;
              default -> object;
            };
          }

          @Override
          protected void annotateClass(Class<?> type) {
            OURS.matcher(type.getName().replace('.', '/'))
                .results()
                .forEach(found -> needed.add(found.group()));
          }
        };
    out.writeObject(objects);
    out.flush();
  }
}

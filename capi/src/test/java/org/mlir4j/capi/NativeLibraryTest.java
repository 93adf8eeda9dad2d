package org.mlir4j.capi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class NativeLibraryTest {
  @Test
  void aPathStaysTextInC() {
    assertThat(CSource.define("P", "/a \"é\\\n"))
        .isEqualTo("#define P \"/a\\040\\042\\303\\251\\134\\012\"\n");
  }

  @Test
  void aPathStaysOneWordInAShell() {
    assertThat(NativeLibrary.quoted("-L/plain/path")).isEqualTo("-L/plain/path");
    assertThat(NativeLibrary.quoted("-L/it's here")).isEqualTo("'-L/it'\\''s here'");
  }

  @Test
  void aFolderThatALinkerWouldSplitIsRefused() {
    assertThatThrownBy(() -> new NativeLibrary(List.of()).linkFlags(Path.of("a,b")))
        .hasMessageContaining("set XDG_CACHE_HOME");
  }

  @Test
  void eachFunctionHasANameOfItsOwn() {
    assertThat(Export.all()).extracting(Export::name).doesNotHaveDuplicates();
  }
}

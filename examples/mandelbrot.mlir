// Draws the Mandelbrot set. The points are computed on all cores, then printed in order.

func.func private @putchar(i32) -> i32

// " .:-=+*#%@", from the points that escape at once to those that never do.
memref.global "private" constant @shades : memref<10xi8> =
    dense<[32, 46, 58, 45, 61, 43, 42, 35, 37, 64]>

// How many steps of z -> z * z + c stay within 2 of the origin, up to a limit.
func.func private @escape_time(%c: complex<f64>, %limit: index) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %radius = arith.constant 2.0 : f64
  %last:2 = scf.while (%z = %c, %steps = %c0) : (complex<f64>, index) -> (complex<f64>, index) {
    %distance = complex.abs %z : complex<f64>
    %near = arith.cmpf ole, %distance, %radius : f64
    %early = arith.cmpi ult, %steps, %limit : index
    %more = arith.andi %near, %early : i1
    scf.condition(%more) %z, %steps : complex<f64>, index
  } do {
  ^bb0(%z: complex<f64>, %steps: index):
    %square = complex.mul %z, %z : complex<f64>
    %next = complex.add %square, %c : complex<f64>
    %count = arith.addi %steps, %c1 : index
    scf.yield %next, %count : complex<f64>, index
  }
  return %last#1 : index
}

// start + i * spacing
func.func private @coordinate(%i: index, %start: f64, %spacing: f64) -> f64 {
  %whole = arith.index_cast %i : index to i64
  %real = arith.sitofp %whole : i64 to f64
  %at = math.fma %real, %spacing, %start : f64
  return %at : f64
}

func.func @main() {
  %left = arith.constant -2.1 : f64
  %top = arith.constant -1.125 : f64
  %across = arith.constant 0.04 : f64
  %down = arith.constant 0.09375 : f64
  %limit = arith.constant 27 : index
  %steps_per_shade = arith.constant 3 : index
  %shades = memref.get_global @shades : memref<10xi8>
  %picture = memref.alloc() : memref<25x72xi8>

  scf.forall (%row, %column) in (25, 72) {
    %re = func.call @coordinate(%column, %left, %across) : (index, f64, f64) -> f64
    %im = func.call @coordinate(%row, %top, %down) : (index, f64, f64) -> f64
    %c = complex.create %re, %im : complex<f64>
    %time = func.call @escape_time(%c, %limit) : (complex<f64>, index) -> index
    %level = arith.divui %time, %steps_per_shade : index
    %shade = memref.load %shades[%level] : memref<10xi8>
    memref.store %shade, %picture[%row, %column] : memref<25x72xi8>
  }

  affine.for %row = 0 to 25 {
    affine.for %column = 0 to 72 {
      %shade = affine.load %picture[%row, %column] : memref<25x72xi8>
      %character = arith.extui %shade : i8 to i32
      func.call @putchar(%character) : (i32) -> i32
    }
    vector.print punctuation <newline>
  }
  memref.dealloc %picture : memref<25x72xi8>
  return
}

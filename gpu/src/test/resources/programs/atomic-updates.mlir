// Every thread updates the same cells, in types with and without an atomic instruction.
// PRINTS: ( 0, -128, 0, 0 )
// PRINTS: ( 255, 32640 )
// PRINTS: ( 32640, 255 )
// PRINTS: ( 32640 )
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %c64 = arith.constant 64 : index
  %bytes = memref.alloc() : memref<4xi8>
  %nobytes = arith.constant dense<0> : vector<4xi8>
  vector.store %nobytes, %bytes[%c0] : memref<4xi8>, vector<4xi8>
  %longs = memref.alloc() : memref<2xi64>
  %nolongs = arith.constant dense<0> : vector<2xi64>
  vector.store %nolongs, %longs[%c0] : memref<2xi64>, vector<2xi64>
  %floats = memref.alloc() : memref<2xf32>
  %nofloats = arith.constant dense<0.0> : vector<2xf32>
  vector.store %nofloats, %floats[%c0] : memref<2xf32>, vector<2xf32>
  %doubles = memref.alloc() : memref<1xf64>
  %nodoubles = arith.constant dense<0.0> : vector<1xf64>
  vector.store %nodoubles, %doubles[%c0] : memref<1xf64>, vector<1xf64>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c4, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c64, %sy = %c1, %sz = %c1) {
    %id = gpu.global_id x
    %byte = arith.index_cast %id : index to i8
    %long = arith.index_cast %id : index to i64
    %float = arith.sitofp %long : i64 to f32
    %double = arith.sitofp %long : i64 to f64
    %0 = memref.atomic_rmw addi %byte, %bytes[%c1] : (i8, memref<4xi8>) -> i8
    %1 = memref.atomic_rmw maxs %long, %longs[%c0] : (i64, memref<2xi64>) -> i64
    %2 = memref.generic_atomic_rmw %longs[%c1] : memref<2xi64> {
    ^bb0(%old: i64):
      %new = arith.addi %old, %long : i64
      memref.atomic_yield %new : i64
    }
    %3 = memref.atomic_rmw addf %float, %floats[%c0] : (f32, memref<2xf32>) -> f32
    %4 = memref.atomic_rmw maximumf %float, %floats[%c1] : (f32, memref<2xf32>) -> f32
    %5 = memref.atomic_rmw addf %double, %doubles[%c0] : (f64, memref<1xf64>) -> f64
    gpu.terminator
  }
  %allbytes = vector.load %bytes[%c0] : memref<4xi8>, vector<4xi8>
  vector.print %allbytes : vector<4xi8>
  %alllongs = vector.load %longs[%c0] : memref<2xi64>, vector<2xi64>
  vector.print %alllongs : vector<2xi64>
  %allfloats = vector.load %floats[%c0] : memref<2xf32>, vector<2xf32>
  vector.print %allfloats : vector<2xf32>
  %alldoubles = vector.load %doubles[%c0] : memref<1xf64>, vector<1xf64>
  vector.print %alldoubles : vector<1xf64>
  return
}

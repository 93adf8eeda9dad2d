// The functions of floats are as close on the device as a few units in the last place.
// DEVICES: cpu cuda
// PRINTS: ( 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0 )
!out = memref<50x256xf64>

func.func @column(%i: index, %out: !out) {
  %salt = arith.constant 1000 : i64
  %x = call @scramble(%i, %salt) : (index, i64) -> i64
  %y = call @scramble(%i, %x) : (index, i64) -> i64
  %v1 = arith.sitofp %x : i64 to f64
  %v2 = arith.constant 1.0e-19 : f64
  %small = arith.mulf %v1, %v2 : f64
  %v3 = arith.uitofp %y : i64 to f64
  %v4 = arith.constant 3.0e-19 : f64
  %v5 = arith.mulf %v3, %v4 : f64
  %v6 = arith.constant 1.0 : f64
  %large = arith.addf %v5, %v6 : f64
  %small32 = arith.truncf %small : f64 to f32
  %large32 = arith.truncf %large : f64 to f32
  %v7 = math.exp %small32 : f32
  %v8 = arith.extf %v7 : f32 to f64
  affine.store %v8, %out[0, symbol(%i)] : !out // 0: exp f32
  %v9 = math.exp2 %small32 : f32
  %v10 = arith.extf %v9 : f32 to f64
  affine.store %v10, %out[1, symbol(%i)] : !out // 1: exp2 f32
  %v11 = math.expm1 %small32 : f32
  %v12 = arith.extf %v11 : f32 to f64
  affine.store %v12, %out[2, symbol(%i)] : !out // 2: expm1 f32
  %v13 = math.log1p %small32 : f32
  %v14 = arith.extf %v13 : f32 to f64
  affine.store %v14, %out[3, symbol(%i)] : !out // 3: log1p f32
  %v15 = math.sinh %small32 : f32
  %v16 = arith.extf %v15 : f32 to f64
  affine.store %v16, %out[4, symbol(%i)] : !out // 4: sinh f32
  %v17 = math.tanh %small32 : f32
  %v18 = arith.extf %v17 : f32 to f64
  affine.store %v18, %out[5, symbol(%i)] : !out // 5: tanh f32
  %v19 = math.asinh %small32 : f32
  %v20 = arith.extf %v19 : f32 to f64
  affine.store %v20, %out[6, symbol(%i)] : !out // 6: asinh f32
  %v21 = math.atanh %small32 : f32
  %v22 = arith.extf %v21 : f32 to f64
  affine.store %v22, %out[7, symbol(%i)] : !out // 7: atanh f32
  %v23 = math.asin %small32 : f32
  %v24 = arith.extf %v23 : f32 to f64
  affine.store %v24, %out[8, symbol(%i)] : !out // 8: asin f32
  %v25 = math.acos %small32 : f32
  %v26 = arith.extf %v25 : f32 to f64
  affine.store %v26, %out[9, symbol(%i)] : !out // 9: acos f32
  %v27 = math.erf %small32 : f32
  %v28 = arith.extf %v27 : f32 to f64
  affine.store %v28, %out[10, symbol(%i)] : !out // 10: erf f32
  %v29 = math.cbrt %small32 : f32
  %v30 = arith.extf %v29 : f32 to f64
  affine.store %v30, %out[11, symbol(%i)] : !out // 11: cbrt f32
  %v31 = math.log %large32 : f32
  %v32 = arith.extf %v31 : f32 to f64
  affine.store %v32, %out[12, symbol(%i)] : !out // 12: log f32
  %v33 = math.log2 %large32 : f32
  %v34 = arith.extf %v33 : f32 to f64
  affine.store %v34, %out[13, symbol(%i)] : !out // 13: log2 f32
  %v35 = math.log10 %large32 : f32
  %v36 = arith.extf %v35 : f32 to f64
  affine.store %v36, %out[14, symbol(%i)] : !out // 14: log10 f32
  %v37 = math.cosh %large32 : f32
  %v38 = arith.extf %v37 : f32 to f64
  affine.store %v38, %out[15, symbol(%i)] : !out // 15: cosh f32
  %v39 = math.acosh %large32 : f32
  %v40 = arith.extf %v39 : f32 to f64
  affine.store %v40, %out[16, symbol(%i)] : !out // 16: acosh f32
  %v41 = math.sin %large32 : f32
  %v42 = arith.extf %v41 : f32 to f64
  affine.store %v42, %out[17, symbol(%i)] : !out // 17: sin f32
  %v43 = math.cos %large32 : f32
  %v44 = arith.extf %v43 : f32 to f64
  affine.store %v44, %out[18, symbol(%i)] : !out // 18: cos f32
  %v45 = math.tan %large32 : f32
  %v46 = arith.extf %v45 : f32 to f64
  affine.store %v46, %out[19, symbol(%i)] : !out // 19: tan f32
  %v47 = math.atan %large32 : f32
  %v48 = arith.extf %v47 : f32 to f64
  affine.store %v48, %out[20, symbol(%i)] : !out // 20: atan f32
  %v49 = math.erfc %large32 : f32
  %v50 = arith.extf %v49 : f32 to f64
  affine.store %v50, %out[21, symbol(%i)] : !out // 21: erfc f32
  %v51 = math.rsqrt %large32 : f32
  %v52 = arith.extf %v51 : f32 to f64
  affine.store %v52, %out[22, symbol(%i)] : !out // 22: rsqrt f32
  %v53 = math.powf %large32, %small32 : f32
  %v54 = arith.extf %v53 : f32 to f64
  affine.store %v54, %out[23, symbol(%i)] : !out // 23: powf f32
  %v55 = math.atan2 %large32, %small32 : f32
  %v56 = arith.extf %v55 : f32 to f64
  affine.store %v56, %out[24, symbol(%i)] : !out // 24: atan2 f32
  %v57 = math.exp %small : f64
  affine.store %v57, %out[25, symbol(%i)] : !out // 25: exp f64
  %v58 = math.exp2 %small : f64
  affine.store %v58, %out[26, symbol(%i)] : !out // 26: exp2 f64
  %v59 = math.expm1 %small : f64
  affine.store %v59, %out[27, symbol(%i)] : !out // 27: expm1 f64
  %v60 = math.log1p %small : f64
  affine.store %v60, %out[28, symbol(%i)] : !out // 28: log1p f64
  %v61 = math.sinh %small : f64
  affine.store %v61, %out[29, symbol(%i)] : !out // 29: sinh f64
  %v62 = math.tanh %small : f64
  affine.store %v62, %out[30, symbol(%i)] : !out // 30: tanh f64
  %v63 = math.asinh %small : f64
  affine.store %v63, %out[31, symbol(%i)] : !out // 31: asinh f64
  %v64 = math.atanh %small : f64
  affine.store %v64, %out[32, symbol(%i)] : !out // 32: atanh f64
  %v65 = math.asin %small : f64
  affine.store %v65, %out[33, symbol(%i)] : !out // 33: asin f64
  %v66 = math.acos %small : f64
  affine.store %v66, %out[34, symbol(%i)] : !out // 34: acos f64
  %v67 = math.erf %small : f64
  affine.store %v67, %out[35, symbol(%i)] : !out // 35: erf f64
  %v68 = math.cbrt %small : f64
  affine.store %v68, %out[36, symbol(%i)] : !out // 36: cbrt f64
  %v69 = math.log %large : f64
  affine.store %v69, %out[37, symbol(%i)] : !out // 37: log f64
  %v70 = math.log2 %large : f64
  affine.store %v70, %out[38, symbol(%i)] : !out // 38: log2 f64
  %v71 = math.log10 %large : f64
  affine.store %v71, %out[39, symbol(%i)] : !out // 39: log10 f64
  %v72 = math.cosh %large : f64
  affine.store %v72, %out[40, symbol(%i)] : !out // 40: cosh f64
  %v73 = math.acosh %large : f64
  affine.store %v73, %out[41, symbol(%i)] : !out // 41: acosh f64
  %v74 = math.sin %large : f64
  affine.store %v74, %out[42, symbol(%i)] : !out // 42: sin f64
  %v75 = math.cos %large : f64
  affine.store %v75, %out[43, symbol(%i)] : !out // 43: cos f64
  %v76 = math.tan %large : f64
  affine.store %v76, %out[44, symbol(%i)] : !out // 44: tan f64
  %v77 = math.atan %large : f64
  affine.store %v77, %out[45, symbol(%i)] : !out // 45: atan f64
  %v78 = math.erfc %large : f64
  affine.store %v78, %out[46, symbol(%i)] : !out // 46: erfc f64
  %v79 = math.rsqrt %large : f64
  affine.store %v79, %out[47, symbol(%i)] : !out // 47: rsqrt f64
  %v80 = math.powf %large, %small : f64
  affine.store %v80, %out[48, symbol(%i)] : !out // 48: powf f64
  %v81 = math.atan2 %large, %small : f64
  affine.store %v81, %out[49, symbol(%i)] : !out // 49: atan2 f64
  return
}

// A number whose bits look random.
func.func @scramble(%i: index, %salt: i64) -> i64 {
  %n = arith.index_cast %i : index to i64
  %k = arith.constant -7046029254386353131 : i64
  %c29 = arith.constant 29 : i64
  %sum = arith.addi %n, %salt : i64
  %p = arith.muli %sum, %k : i64
  %s = arith.shrui %p, %c29 : i64
  %x = arith.xori %p, %s : i64
  %r = arith.muli %x, %k : i64
  return %r : i64
}

// Prints, for each row, in how many columns the device and the host differ.
func.func @main() {
  %c1 = arith.constant 1 : index
  %c256 = arith.constant 256 : index
  %host = memref.alloc() : !out
  %device = memref.alloc() : !out
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c256, %sy = %c1, %sz = %c1) {
    func.call @column(%tx, %device) : (index, !out) -> ()
    gpu.terminator
  }
  affine.for %i = 0 to 256 {
    func.call @column(%i, %host) : (index, !out) -> ()
  }
  %zero = arith.constant 0 : i32
  %none = arith.constant dense<0> : vector<50xi32>
  %counts = affine.for %row = 0 to 50 iter_args(%all = %none) -> vector<50xi32> {
    %count = affine.for %i = 0 to 256 iter_args(%n = %zero) -> i32 {
      %a = memref.load %host[%row, %i] : !out
      %b = memref.load %device[%row, %i] : !out
      %gap = arith.subf %a, %b : f64
      %ratio = arith.divf %gap, %a : f64
      %error = math.absf %ratio : f64
      %singles = arith.constant 25 : index
      %isSingle = arith.cmpi ult, %row, %singles : index
      %coarse = arith.constant 1.0e-6 : f64
      %fine = arith.constant 2.0e-15 : f64
      %allowed = arith.select %isSingle, %coarse, %fine : f64
      %differs = arith.cmpf ugt, %error, %allowed : f64
      %one = arith.extui %differs : i1 to i32
      %more = arith.addi %n, %one : i32
      affine.yield %more : i32
    }
    %next = vector.insert %count, %all[%row] : i32 into vector<50xi32>
    affine.yield %next : vector<50xi32>
  }
  vector.print %counts : vector<50xi32>
  return
}

// @pass image fuse
// The bands on paper. Where they are finer than a pixel, their mipmaps mix them.
uniform sampler2D uBath; // @read bath
uniform sampler2D uBands; // @read bands filter=mipmap wrap=repeat

void main() {
  vec2 texels = vec2(textureSize(uBath, 0));
  vec3 bath = texture(uBath, (vUv * (texels - 1.0) + 0.5) / texels).xyz;
  vec4 ink = textureLod(uBands, vec2(max(bath.x, 0.0), 0.5), bath.x < 0.0 ? 0.0 : bath.z);
  // The paper's high points take less ink, and least where it lies thin.
  float tooth = float(int(hashCell(ivec2(gl_FragCoord.xy), 2))) / 2147483648.0;
  float thin = uTooth * (0.06 * tooth + step(0.004, bath.x) * (0.6 + 0.4 * bath.y) * 0.13 * tooth * tooth * tooth * tooth);
  outColor = vec4(clamp(ink.rgb + thin * (ink.a - 0.75 * ink.rgb) * min(0.3 + 3.0 * ink.g, 1.0), 0.0, ink.a), ink.a);
}
